// What the judge gives every solution: the standard library, with no `std::`. It is precompiled, and is also
// <bits/stdc++.h>, which only GCC's library has. headers.ts adds the rest of the library where it is used.
#ifndef KNIGHT_PRELUDE
#define KNIGHT_PRELUDE

// libc++ lets its user say what a failed check does, such as that of a vector's index. Its own way says nothing.
extern "C" [[noreturn]] __attribute__((import_name("library_fault"))) void knight_library_fault(const char *);
#define _LIBCPP___ASSERTION_HANDLER
#define _LIBCPP_ASSERTION_HANDLER(message) knight_library_fault(message)

// GCC's library still has these.
#define _LIBCPP_ENABLE_CXX17_REMOVED_BINDERS
#define _LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE
#define _LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION
#define _LIBCPP_ENABLE_CXX20_REMOVED_NEGATORS
#define _LIBCPP_ENABLE_CXX20_REMOVED_TYPE_TRAITS

// A failed check of an index is run again as `knight_operands() < index < size`, which reports both numbers.
extern "C" __attribute__((import_name("library_compared"))) void knight_compared(int);
struct knight_operands {
#define KNIGHT_COMPARISON(sign) \
  template <class T> knight_operands operator sign(const T &value) const { \
    if constexpr (__is_integral(T)) knight_compared(int(value)); \
    return {}; \
  }
  KNIGHT_COMPARISON(<) KNIGHT_COMPARISON(<=) KNIGHT_COMPARISON(>) KNIGHT_COMPARISON(>=)
  KNIGHT_COMPARISON(==) KNIGHT_COMPARISON(!=)
  explicit operator bool() const { return false; }
};
#include <__assert>
#undef _LIBCPP_ASSERT_VALID_ELEMENT_ACCESS
#define _LIBCPP_ASSERT_VALID_ELEMENT_ACCESS(check, message) \
  (__builtin_expect(bool(check), 1) ? void() : (void(::knight_operands() < check), knight_library_fault(message)))

// Those checks make it needless to tell AddressSanitizer of a container's spare room.
#define KNIGHT_RANGE const void *, const void *
extern "C" inline void __sanitizer_annotate_contiguous_container(KNIGHT_RANGE, KNIGHT_RANGE) {}
extern "C" inline void __sanitizer_annotate_double_ended_contiguous_container(KNIGHT_RANGE, KNIGHT_RANGE, KNIGHT_RANGE) {}

#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <forward_list>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numbers>
#include <numeric>
#include <optional>
#include <queue>
#include <set>
#include <span>
#include <sstream>
#include <stack>
#include <string>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

// GCC's library has these, and solutions use them.
using uint = unsigned;
using ushort = unsigned short;
using ulong = unsigned long long;
using u_int8_t = uint8_t;
using u_int16_t = uint16_t;
using u_int32_t = uint32_t;
using u_int64_t = uint64_t;
// libc++ has a `__gcd` of its own, which refuses signed numbers.
#define __gcd knight_gcd
namespace std {
template <class Integer> constexpr Integer __gcd(Integer a, Integer b) { return b ? __gcd<Integer>(b, a % b) : a; }
template <class Integer> constexpr Integer __lg(Integer n) { return bit_width(make_unsigned_t<Integer>(n)) - 1; }
}

// `long` and `size_t` are rewritten to have the judge's 64 bits. These go with that. The library's sizes stay narrow,
// so `min(v.size(), limit)` has two types here.
namespace std {
template <class A, class B>
concept knight_sizes = (same_as<A, size_t> && same_as<B, uint64_t>) || (same_as<A, uint64_t> && same_as<B, size_t>);
template <class A, knight_sizes<A> B> constexpr uint64_t min(A a, B b) { return b < a ? b : a; }
template <class A, knight_sizes<A> B> constexpr uint64_t max(A a, B b) { return a < b ? b : a; }
}
#undef LONG_MIN
#undef LONG_MAX
#undef ULONG_MAX
#define LONG_MIN LLONG_MIN
#define LONG_MAX LLONG_MAX
#define ULONG_MAX ULLONG_MAX
#define labs llabs
#define lround llround
#define lrint llrint
#define atol atoll
#define stol stoll
#define stoul stoull
#define strtol strtoll
#define strtoul strtoull
#define __builtin_popcountl __builtin_popcountll
#define __builtin_clzl __builtin_clzll
#define __builtin_ctzl __builtin_ctzll

// For the function that calls the solution, which may have redefined `int` or `double`.
using knight_input = int;
using knight_answer = double;
// The next number of the input. A list comes as its length and then its items.
extern "C" __attribute__((import_name("next_input"))) double knight_next();

using namespace std;

#endif
