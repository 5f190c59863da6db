"""Reads and writes containers for instrumented code, directly or through the standard library, and records it."""

import bisect
import copy
import functools
import gc
import heapq
import itertools
import math
import operator
import random
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from knight_events import BAGS, Events, contents_of

Function = Callable[..., Any]

VIEWS = (type({}.keys()), type({}.values()), type({}.items()))
# Functions that only iterate some of their arguments, and which arguments those are.
ITERATING: list[tuple[slice, tuple[Function, ...]]] = [
    (slice(0, 1), (sum, any, all, sorted, list, tuple, set, enumerate, math.fsum, math.prod, itertools.accumulate)),
    (slice(0, None), (zip, itertools.chain, itertools.product, itertools.zip_longest)),
]
HEAP_FUNCTIONS = (heapq.heappush, heapq.heappop, heapq.heapify, heapq.heappushpop, heapq.heapreplace)
# Functions that change their first argument.
CHANGING = (random.shuffle, bisect.insort_left, bisect.insort_right, operator.iadd, operator.iconcat)
READ_ONLY_METHODS = {"keys", "values", "items", "index", "count"}


def key_of(items: Any, key: Any) -> Any:
    """The key as the trace has it. A list takes `True` as 1."""
    return int(key) if isinstance(key, int) and not isinstance(items, dict) else key


class Places:
    """Stands for a container in an assignment's target, so that Python keeps its own order of evaluation."""

    __slots__ = ("containers", "items")

    def __init__(self, containers: "Containers", items: Any) -> None:
        self.containers = containers
        self.items = items

    def __getitem__(self, key: Any) -> Any:
        return self.containers.get(self.items, key)

    def __setitem__(self, key: Any, value: object) -> None:
        self.containers.put(self.items, key, value)

    def __delitem__(self, key: Any) -> None:
        del self.items[key]
        self.containers.events.sync(self.items)


class Containers:
    def __init__(self, events: Events, callee: Callable[[Function], Function]) -> None:
        self.events = events
        self.callee = callee
        stand_ins: dict[Function, Function] = {
            reversed: self.reversed,
            operator.getitem: self.get,
            operator.setitem: self.put,
            copy.deepcopy: self.deepcopy,
            copy.copy: lambda items: copy.copy(self.read_all(items)),
        }
        for which, functions in ITERATING:
            stand_ins |= {function: self.iterating(function, which) for function in functions}
        for stand_in, functions in [
            (self.extreme, (min, max)),
            (self.applying, (map, filter, itertools.starmap)),
            (self.queueing, HEAP_FUNCTIONS),
            (self.changing, CHANGING),
        ]:
            stand_ins |= {function: functools.partial(stand_in, function) for function in functions}
        stand_ins[functools.reduce] = lambda function, items, *rest, **options: functools.reduce(
            callee(function), self.iterate(items), *rest, **options
        )
        # By `id`, since what the learner calls need not be hashable.
        self.stand_ins = {id(function): stand_in for function, stand_in in stand_ins.items()}

    def get(self, items: Any, key: Any) -> Any:
        events = self.events
        table = events.table(items)
        if table is None:
            return items[key]
        if type(key) is slice:
            part = items[key]
            for index in range(len(items))[key]:
                events.get(table, index)
            return part
        events.get(table, key if type(key) is int else key_of(items, key))
        value = items[key]
        # A defaultdict has just made the key.
        if len(items) != len(table.shown) and isinstance(items, dict) and key in items:
            events.put(table, key, value)
        return value

    def put(self, items: Any, key: Any, value: object) -> None:
        events = self.events
        table = events.table(items)
        items[key] = value
        # `table[i] += [x]` has changed the value in place.
        events.sync(value)
        if table is None:
            events.sync(items)
        elif type(key) is not slice:
            events.put(table, key_of(items, key), value)
        elif len(items) != len(table.shown):
            events.sync(items)
        else:
            for index in range(len(items))[key]:
                events.put(table, index, items[index])

    def contains(self, key: object, items: Any) -> bool:
        if isinstance(items, VIEWS[0]):
            items = gc.get_referents(items)[0]
        if isinstance(items, dict) and (table := self.events.table(items)):
            self.events.get(table, key)
        return key in items

    def iterate(self, items: Any) -> Any:
        """Something that iterates as `items` does, and records each place as it is reached."""
        # A dictionary's view has no public way back to the dictionary.
        owner = gc.get_referents(items)[0] if isinstance(items, VIEWS) else items
        if self.events.table(owner) is None:
            return items
        return self.reading(owner, zip(owner, items) if isinstance(owner, dict) else enumerate(items))

    def reading(self, owner: object, places: Iterable[tuple[object, Any]]) -> Iterator[Any]:
        for key, value in places:
            # Asked each time, since a list may become a bag on the way.
            if table := self.events.table(owner):
                self.events.get(table, key)
            yield value

    def read_all(self, items: Any) -> Any:
        if isinstance(items, (list, dict)):
            for _ in self.iterate(items):
                pass
        return items

    def stand_in(self, function: Function) -> Function:
        """A function that does what a library's `function` does, and records what that reads and changes."""
        if stand_in := self.stand_ins.get(id(function)):
            return stand_in
        owner = contents_of(getattr(function, "__self__", None))
        if isinstance(owner, (list, dict, *BAGS)) and function.__name__ not in READ_ONLY_METHODS:
            return functools.partial(self.method, function)
        if owner is itertools.chain:
            return lambda rows: function(map(self.iterate, self.iterate(rows)))
        return function

    def iterating(self, function: Function, which: slice) -> Function:
        # A closure, since a call through `partial` takes C stack, and recursion often passes through `sum`.
        def stand_in(*arguments: Any, **options: Any) -> Any:
            given = list(arguments)
            given[which] = map(self.iterate, given[which])
            return function(*given, **options)

        return stand_in

    def extreme(self, function: Function, /, *arguments: Any, **options: Any) -> Any:
        return function(*(map(self.iterate, arguments) if len(arguments) == 1 else arguments), **options)

    def applying(self, function: Function, callback: Function, /, *sources: Any, **options: Any) -> Any:
        return function(self.callee(callback), *map(self.iterate, sources), **options)

    def reversed(self, items: Any) -> Iterator[Any]:
        if not isinstance(items, list):
            return reversed(items)
        return self.reading(items, zip(reversed(range(len(items))), reversed(items)))

    def deepcopy(self, items: Any, *rest: Any) -> Any:
        seen: set[int] = set()

        def read(value: object) -> None:
            if isinstance(value, (list, dict)) and id(value) not in seen:
                seen.add(id(value))
                for item in self.iterate(value.values() if isinstance(value, dict) else value):
                    read(item)

        read(items)
        return copy.deepcopy(items, *rest)

    def queueing(self, function: Function, items: Any, /, *arguments: Any) -> Any:
        result = function(items, *arguments)
        self.events.make_bag(self.events.container(items))
        return result

    def changing(self, function: Function, items: Any, /, *arguments: Any, **options: Any) -> Any:
        result = function(items, *arguments, **options)
        self.events.sync(items)
        return result

    def method(self, function: Any, /, *arguments: Any, **options: Any) -> Any:
        """The common methods are recorded directly, since comparing the whole container each time is slow."""
        events, items, name = self.events, contents_of(function.__self__), function.__name__
        table = events.table(items)
        is_map = isinstance(items, dict)
        if table and is_map and arguments and name in ("get", "__getitem__", "setdefault", "pop"):
            events.get(table, arguments[0])
        elif table and name in ("copy", "total"):
            self.read_all(items)
        elif table and name == "pop" and items and not is_map:
            if arguments == (0,):
                return self.queueing(list.pop, items, 0)
            events.get(table, key_of(items, arguments[0]) if arguments else len(items) - 1)
        result = function(*arguments, **options)
        if table is None:
            events.sync(items)
        elif name in ("get", "setdefault", "pop") and len(items) == len(table.shown):
            pass
        elif name == "append" and len(items) == len(table.shown) + 1:
            events.put(table, len(items) - 1, items[-1])
        elif name == "setdefault" and arguments:
            events.put(table, arguments[0], result)
        elif name == "pop" and not arguments and not is_map:
            events.delete(table, len(items))
        else:
            events.sync(items)
        return result
