"""Writes a trace's events, and describes the values in them. docs/trace-format.md has the format."""

import math
from collections import deque
from collections.abc import Iterable, Iterator
from decimal import Decimal
from numbers import Real
from typing import Any

# These two leave room for the events that end a trace.
MAX_EVENTS = 300_000 - 2
MAX_BYTES = 8_000_000 - 1000
MAX_PLACES = 100_000
MAX_TEXT = 60
# From here on, an integer is written with an exponent.
LARGE = 10**21
# A named container is kept alive, so that its `id` stays its own. This bounds the memory that takes.
MAX_KEPT_PLACES = 4_000_000

NUMBERS = (int, float)
BAGS = (set, frozenset, deque)


class Cut(BaseException):
    """Stops a run at the cap."""


def number_text(number: Any) -> str:
    if type(number) is int and -LARGE < number < LARGE:
        return str(number)
    try:
        number = float(number)
    except OverflowError:
        number = math.inf if number > 0 else -math.inf
    if math.isfinite(number):
        return repr(number).removesuffix(".0") if number else "0"
    return "NaN" if math.isnan(number) else "Infinity" if number > 0 else "-Infinity"


def is_number(value: object) -> bool:
    return type(value) in NUMBERS or (isinstance(value, (Real, Decimal)) and not isinstance(value, bool))


def tuple_text(parts: Iterable[object]) -> str | None:
    parts = tuple(parts)
    if not 0 < len(parts) <= MAX_TEXT:
        return None
    if all([type(part) is int and -LARGE < part < LARGE for part in parts]):
        return f"({','.join(map(str, parts))})"
    return f"({','.join(map(number_text, parts))})" if all(map(is_number, parts)) else None


def flatten(parts: tuple[Any, ...]) -> Iterator[object]:
    for part in parts:
        yield from flatten(part) if isinstance(part, tuple) else (part,)


def plain_text(value: object) -> str:
    """Describes what is no container. It never runs the learner's `__repr__`, which would add events."""
    if value is None or isinstance(value, bool):
        return f"~{value}"
    if isinstance(value, str):
        return '"' + value[:MAX_TEXT].replace("\t", " ").replace("\r", " ").replace("\n", " ")
    if is_number(value):
        return number_text(value)
    if isinstance(value, complex):
        return tuple_text((value.real, value.imag))
    fields = () if callable(value) else getattr(value, "__dict__", {}).values()
    return tuple_text(fields) or f"~{type(value).__name__}"


def key_text(key: object) -> str:
    if not isinstance(key, tuple):
        return plain_text(key)
    # A key such as `((row, column), k)` names the same state as `(row, column, k)`.
    return tuple_text(key) or tuple_text(flatten(key)) or f"~({','.join(map(plain_text, flatten(key)))})"


def contents_of(value: Any) -> Any:
    """The deque or list inside a `queue.Queue`. Importing that module to ask would slow every start."""
    return getattr(value, "queue", value) if type(value).__module__ == "queue" else value


def is_same(old: object, new: object) -> bool:
    return old is new or (type(old) in NUMBERS and type(new) in NUMBERS and old == new)


class Container:
    """A container that the trace has named, with a copy of what the trace says it holds. A bag's is its size."""

    __slots__ = ("id", "value", "shown")

    def __init__(self, id: int, value: Any) -> None:
        self.id = id
        self.value = value
        self.shown: list[Any] | dict[Any, Any] | int | None = None

    @property
    def has_places(self) -> bool:
        return isinstance(self.shown, (list, dict))


class Events:
    def __init__(self) -> None:
        self.is_capped = False
        self.clear()

    def clear(self) -> None:
        self.lines: list[str] = []
        self.containers: dict[int, Container] = {}
        # The keys that are compared by identity, by `id`, each kept alive beside its number.
        self.identities: dict[int, tuple[int, object]] = {}
        self.bytes = self.kept_places = 0
        self.is_cut = False

    def emit(self, line: str) -> None:
        self.bytes += (len(line) if line.isascii() else len(line.encode(errors="replace"))) + 1
        if len(self.lines) >= MAX_EVENTS or self.bytes > MAX_BYTES or self.kept_places > MAX_KEPT_PLACES:
            if self.is_capped:
                self.is_cut = True
                raise Cut
            # What runs before the solution's call is not shown, so it may take any number of events.
            self.lines.clear()
            self.bytes = self.kept_places = 0
        self.lines.append(line)

    def text(self, value: object) -> str:
        """Describes a value. A container that is new to the trace is declared first."""
        if type(value) in NUMBERS:
            return number_text(value)
        if isinstance(value, tuple) and (numbers := tuple_text(value)):
            return numbers
        value = contents_of(value)
        if not isinstance(value, (list, dict, tuple, *BAGS)):
            return plain_text(value)
        container = self.container(value)
        # A list that holds itself cannot be named within its own declaration.
        return "~…" if container.shown is None else f"#{container.id}"

    def key(self, key: object) -> str:
        """Describes a key. Those that look alike but are compared by identity are numbered."""
        if type(key) is int:
            return str(key)
        if key is None or type(key).__hash__ is not object.__hash__:
            return key_text(key)
        number, _ = self.identities.setdefault(id(key), (len(self.identities) + 1, key))
        return f"~{type(key).__name__}@{number}"

    def container(self, value: Any) -> Container:
        container = self.containers.get(id(value))
        if container is None:
            container = self.containers[id(value)] = Container(len(self.containers) + 1, value)
            self.declare(container)
        return container

    def table(self, value: object) -> Container | None:
        """The container, if `value` is one whose places are recorded."""
        container = self.containers.get(id(value))
        if container is None:
            if not (isinstance(value, (list, dict)) or (isinstance(value, tuple) and value and not tuple_text(value))):
                return None
            container = self.container(value)
        return container if container.has_places else None

    def declare(self, container: Container) -> None:
        value = container.value
        self.kept_places += len(value)
        if isinstance(value, BAGS) or len(value) > MAX_PLACES:
            self.make_bag(container)
        elif isinstance(value, dict):
            self.emit(f"map\t{container.id}")
            container.shown = {}
        else:
            first = value[0] if value else 0
            self.emit(f"list\t{container.id}\t{len(value)}\t{self.text(first)}")
            container.shown = [first] * len(value)
            # Most lists start with one number throughout, and `count` is much faster than a loop.
            if type(first) in NUMBERS and value.count(first) == len(value):
                return
        self.sync(value)

    def make_bag(self, container: Container) -> None:
        size = len(container.value)
        if container.shown != size:
            container.shown = size
            self.emit(f"bag\t{container.id}\t{size}")

    def get(self, table: Container, key: object) -> None:
        self.emit(f"get\t{table.id}\t{self.key(key)}")

    def put(self, table: Container, key: Any, value: object) -> None:
        shown = table.shown
        if isinstance(shown, list) and key == len(shown):
            shown.append(value)
        else:
            shown[key] = value
        if len(shown) > MAX_PLACES:
            self.make_bag(table)
        else:
            self.emit(f"put\t{table.id}\t{self.key(key)}\t{self.text(value)}")

    def delete(self, table: Container, key: Any) -> None:
        del table.shown[slice(key, None) if isinstance(table.shown, list) else key]
        self.emit(f"del\t{table.id}\t{self.key(key)}")

    def sync(self, value: Any) -> None:
        """Records how a container differs from what the trace says of it."""
        container = self.containers.get(id(value))
        if container is None:
            return
        shown = container.shown
        if not container.has_places or len(value) > MAX_PLACES:
            self.make_bag(container)
        elif isinstance(shown, dict):
            for key in [key for key in shown if key not in value]:
                self.delete(container, key)
            for key, item in value.items():
                if key not in shown or not is_same(shown[key], item):
                    self.put(container, key, item)
        else:
            if len(value) < len(shown):
                self.delete(container, len(value))
            for index, item in enumerate(value):
                if index == len(shown) or (shown[index] is not item and not is_same(shown[index], item)):
                    self.put(container, index, item)
