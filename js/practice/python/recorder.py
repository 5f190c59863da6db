"""What instrumented code calls as it runs. instrument.py puts the calls in."""

import functools
import math
from collections.abc import Iterator
from types import MethodType
from typing import Any, TypeVar

from knight_containers import Containers, Function, Places
from knight_events import NUMBERS, Cut, Events, is_number, number_text

T = TypeVar("T")

CACHED = type(functools.cache(len))
# A recorded call takes more of the browser's stack than a plain one, and an overflow there loses the trace.
MAX_DEPTH = 110
ROUNDING_DOWN = {id(int), id(math.floor), id(math.trunc)}


class Frame:
    __slots__ = ("loops", "has_result", "result")

    def __init__(self) -> None:
        self.loops = 0
        self.has_result = False


class Divisor:
    """Stands for the right side of `//` or `//=`, so that Python keeps its own order of evaluation."""

    __slots__ = ("recorder", "value")

    def __init__(self, recorder: "Recorder", value: float) -> None:
        self.recorder = recorder
        self.value = value

    def __rfloordiv__(self, dividend: Any) -> Any:
        result = dividend // self.value
        if is_number(dividend) and dividend % self.value:
            # An integer may be too large for a float, and has no fraction to show by then.
            self.recorder.floor(dividend / self.value if abs(result) < 2**53 else result, result)
        return result


class Recorder:
    def __init__(self) -> None:
        self.events = Events()
        self.containers = Containers(self.events, self.callee)
        self.frames = [Frame()]
        self.calls = 0
        # The fields and globals that are set before the solution's call, each with the events that led to it.
        self.preset: dict[str, tuple[list[str], object]] | None = {}
        self.emit = self.events.emit
        self.get = self.containers.get
        self.contains = self.containers.contains
        self.iterate = self.containers.iterate
        self.unpack = self.containers.read_all
        self.at = functools.partial(Places, self.containers)

    def begin(self) -> None:
        """Starts the trace. Of what has run so far, it keeps only the fields and globals as they now are."""
        preset, self.preset = self.preset, None
        self.events.clear()
        self.events.is_capped = True
        for name, (events, value) in preset.items():
            for event in events:
                self.emit(event)
            self.outer(name, events[0], value)

    def fail(self, line: int) -> None:
        """Makes an exception's line the last step. It may be a caller's, or a later line of a long statement."""
        lines = self.events.lines
        last = next((event for event in reversed(lines) if event.startswith("step\t")), "")
        if not self.events.is_cut and not last.startswith(f"step\t{line}\t"):
            lines.append(f"step\t{line}\t")

    def trace(self) -> str:
        if self.preset is not None:
            return ""
        return "\n".join([*self.events.lines, *(["cut"] if self.events.is_cut else []), ""])

    def test(self, condition: object) -> bool:
        holds = bool(condition)
        self.emit("test\t1" if holds else "test\t0")
        return holds

    def var(self, name: str, value: T) -> T:
        self.emit(f"var\t{name}\t{self.events.text(value)}")
        return value

    def outer(self, name: str, step: str, value: T) -> T:
        if self.preset is None:
            self.emit(f"outer\t{name}\t{self.events.text(value)}")
        else:
            self.preset[name] = [step, *(event for event in self.events.lines[-1:] if event.startswith("floor\t"))], value
            # So that the loss is not put down to the next variable as well.
            self.emit(step)
        return value

    def floor(self, exact: object, result: object) -> None:
        self.emit(f"floor\t{number_text(exact)}\t{number_text(result)}")

    def divisor(self, value: Any) -> Any:
        return Divisor(self, value) if type(value) in NUMBERS else value

    def round_down(self, function: Function, /, *arguments: Any, **options: Any) -> Any:
        result = function(*arguments, **options)
        if arguments and is_number(arguments[0]) and arguments[0] != result:
            self.floor(arguments[0], result)
        return result

    def changed(self, value: object) -> None:
        self.events.sync(value)

    def loop(self, line: int) -> None:
        self.frames[-1].loops += 1
        self.emit(f"loop\t{line}")

    def passes(self, items: Any, step: str, unpacks: bool) -> Iterator[Any]:
        """Iterates for a `for` statement, whose header is a step again after each pass."""
        for item in self.iterate(items):
            yield self.unpack(item) if unpacks else item
            self.emit(step)

    def unpack_each(self, items: Any) -> Iterator[Any]:
        return map(self.unpack, self.iterate(items))

    def resume(self, frame: Frame, loops: int) -> None:
        """Ends the calls and loops that were left to reach a place within `loops` loops of `frame`."""
        if self.events.is_cut:
            raise Cut
        while self.frames[-1] is not frame:
            self.frames.pop()
            self.emit("return\t~thrown")
        while frame.loops > loops:
            frame.loops -= 1
            self.emit("done")

    def enter(self, name: str, parameters: tuple[str, ...], *values: object) -> Frame:
        fields = "".join([f"\t{parameter}\t{self.events.text(value)}" for parameter, value in zip(parameters, values)])
        self.emit(f"call\t{name}{fields}")
        if len(self.frames) > MAX_DEPTH and self.preset is None:
            self.events.is_cut = True
            raise Cut
        self.calls += 1
        frame = Frame()
        self.frames.append(frame)
        return frame

    def result(self, frame: Frame, value: T) -> T:
        frame.has_result, frame.result = True, value
        return value

    def leave(self, frame: Frame) -> None:
        """Runs after any `finally` blocks. A call that an exception ends stays open until that is caught."""
        if frame.has_result and self.frames[-1] is frame:
            self.frames.pop()
            self.emit(f"return\t{self.events.text(frame.result)}")

    def returned(self, frame: Frame, value: T) -> T:
        self.result(frame, value)
        self.leave(frame)
        return value

    def function(self, name: str, parameters: tuple[str, ...], function: Any) -> Any:
        """Marks one of the learner's functions. A cache around it copies the mark."""
        function.recorded_as = name, parameters
        return function

    def mark(self, name: str, parameters: tuple[str, ...]) -> Function:
        return functools.partial(self.function, name, parameters)

    def callee(self, function: Any) -> Function:
        """What to call in place of `function`."""
        if id(function) in ROUNDING_DOWN:
            return functools.partial(self.round_down, function)
        inner = function.__func__ if type(function) is MethodType else function
        if type(inner) is not CACHED or not hasattr(inner, "recorded_as"):
            return self.containers.stand_in(function)

        def through_cache(*arguments: object, **options: object) -> object:
            calls = self.calls
            value = function(*arguments, **options)
            if self.calls == calls:
                name, parameters = inner.recorded_as
                defaults = getattr(inner.__wrapped__, "__defaults__", None) or ()
                given = dict(zip(reversed(parameters), reversed(defaults))) | dict(zip(parameters, arguments)) | options
                self.returned(self.enter(name, parameters, *map(given.get, parameters)), value)
            return value

        return through_cache
