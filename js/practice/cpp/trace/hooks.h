// What rewritten code calls. tracer.ts supplies the imports, and readings.ts reads what `show` says of a value.

namespace knight_trace {

/// Says what is in `size` bytes at an address: one `part`, and then those of the values that it holds.
using Show = void (*)(const void *, size_t size);

#define KNIGHT_HOOK(name) __attribute__((import_name("trace_" #name))) void name
KNIGHT_HOOK(step)(int site);
KNIGHT_HOOK(end_step)();
KNIGHT_HOOK(next)(int header);
KNIGHT_HOOK(pass)(int header, const void *item, size_t size);
KNIGHT_HOOK(test)(bool outcome);
KNIGHT_HOOK(call)(int signature);
KNIGHT_HOOK(leave)(const void *result = nullptr, size_t size = 0, Show = nullptr);
/// An array of variable length cannot be a template's argument, so the sizes of its rows are given, outermost first.
KNIGHT_HOOK(bind)(int variable, const void *, size_t size, Show, size_t = 0, size_t = 0, size_t = 0);
KNIGHT_HOOK(allocate)(const void *, size_t size, Show);
KNIGHT_HOOK(use_variable)(int variable, int access);
KNIGHT_HOOK(use_place)(int variable, int access, const void *, size_t size);
KNIGHT_HOOK(part)(char kind, const void *, size_t size, Show, size_t count = 0, const void *data = nullptr,
                  size_t item_size = 0, char item_kind = 0);

// A reference may dangle and yet never be used, so these must not be checked.
#define KNIGHT_UNCHECKED __attribute__((no_sanitize("address")))

__attribute__((export_name("knight_show"))) void run(Show show, const void *address, size_t size) {
  show(address, size);
}

template <class T>
constexpr char number_kind = is_same_v<T, bool>                  ? 'b'
                             : is_floating_point_v<T>            ? 'f'
                             : !is_integral_v<T> || sizeof(T) > 8 ? 0
                             : is_signed_v<T>                    ? 'i'
                                                                 : 'u';

template <class T> KNIGHT_UNCHECKED void show(const void *address, size_t size);

template <class... T> KNIGHT_UNCHECKED void show_tuple(const void *address, size_t size, Show self, const T &...parts) {
  part('t', address, size, self, sizeof...(T));
  (show<T>(&parts, sizeof(T)), ...);
}

template <class T>
KNIGHT_UNCHECKED void show_list(const void *address, size_t size, Show self, const T *items, size_t count) {
  part('l', address, size, self, count, items, sizeof(T), number_kind<T>);
  if constexpr (!number_kind<T>)
    for (size_t index = 0; index < count; index++) show<T>(items + index, sizeof(T));
}

template <class T> void show_row(const void *address, size_t size) {
  show_list(address, size, show_row<T>, static_cast<const T *>(address), size / sizeof(T));
}

template <class T> KNIGHT_UNCHECKED void show(const void *address, size_t size) {
  const T &value = *static_cast<const T *>(address);
  if constexpr (number_kind<T> != 0) {
    part(number_kind<T>, address, size, show<T>);
  } else if constexpr (is_array_v<T>) {
    show_row<remove_extent_t<T>>(address, size);
  } else if constexpr (is_pointer_v<T> && requires { sizeof *value; (const void *)value; }) {
    part('p', address, size, show<T>, 0, (const void *)value, sizeof *value);
  } else if constexpr (is_same_v<T, string>) {
    part('s', address, size, show<T>, value.size(), value.data());
  } else if constexpr (is_same_v<T, vector<bool>>) {
    static const bool truths[] = {false, true};
    part('l', address, size, show<T>, value.size());
    for (bool each : value) show<bool>(truths + each, 1);
  } else if constexpr (requires { value.knight_show(show<T>); }) {
    value.knight_show(show<T>);
  } else if constexpr (requires { value.first, value.second; }) {
    show_tuple(address, size, show<T>, value.first, value.second);
  } else if constexpr (requires { value.data() + value.size(); }) {
    show_list(address, size, show<T>, value.data(), value.size());
  } else if constexpr (requires { typename T::mapped_type; value.at(value.begin()->first); }) {
    part('m', address, size, show<T>, value.size());
    for (auto &entry : value) show_tuple(&entry, sizeof entry, nullptr, entry.first, entry.second);
  } else if constexpr (requires { size_t(value.size()); value.empty(); }) {
    part('g', address, size, show<T>, value.size());
  } else if constexpr (requires { tuple_size<T>::value; }) {
    std::apply([&](auto &...parts) { show_tuple(address, size, show<T>, parts...); }, value);
  } else {
    part('?', address, size, show<T>);
  }
}

template <class T> Show show_of(const T &) { return show<T>; }
/// For a row of an array of variable length, which is known by its address.
inline Show show_of(const void *) { return nullptr; }
template <class T> Show row_of(const T &) { return show_row<T>; }

template <class T> T place(int variable, int access, T &&value) {
  use_place(variable, access, __builtin_addressof(value), sizeof value);
  return static_cast<T &&>(value);
}

/// The length of the array that `new` is making.
inline size_t length;

template <class T> T *allocated(T *items) { return allocate(items, length * sizeof(T), show_row<T>), items; }

/// `a / b` is rewritten as `a * unfolded / b`, or Clang would work out `1 / 8` before it could be watched.
inline constexpr struct Unfolded {} unfolded;
template <class T> constexpr T operator*(T value, Unfolded) { return value; }

inline bool tested(bool outcome) { return test(outcome), outcome; }
inline bool ended(bool outcome) { return end_step(), outcome; }

/// `T` is the function's own type of result, so the trace has the value that its caller gets.
template <class T> T result(T value) {
  leave(&value, sizeof value, show<remove_cvref_t<T>>);
  return static_cast<T &&>(value);
}

}
