"""Compiles, loads and calls a learner's code as LeetCode does. index.ts calls the functions from `start`."""

import ast
import decimal
import functools
import json
import math
import numbers
import statistics
import sys
import traceback
from collections import Counter
from collections.abc import Callable, Iterable
from types import CodeType, ModuleType
from typing import Any

from knight_caches import use_caches
from knight_instrument import FRAME, RECORDER, instrument
from knight_interpreter import Interpreter, allow_depth
from knight_outline import Candidate, candidates_in, takes_self
from knight_recorder import Recorder
from knight_test_calls import without_test_calls

# Not "__main__", so that an `if __name__ == "__main__"` block is skipped.
MODULE_NAME = "solution"
FILE_NAME = "<solution>"
# Each with what Python 3 has instead.
PYTHON_2_NAMES = {
    "xrange": "range",
    "raw_input": "input",
    "iteritems": "items",
    "itervalues": "values",
    "iterkeys": "keys",
    "has_key": "in",
    "maxint": "maxsize",
    "long": "int",
    "unichr": "chr",
    "izip": "zip",
    "imap": "map",
    "ifilter": "filter",
}
# The start of Python 3's complaint about Python 2's syntax, with the old form and the new.
PYTHON_2_SYNTAX = {
    "Missing parentheses in call to 'print'": ("print x", "print(x)"),
    "Lambda expression parameters cannot be parenthesized": ("lambda (r, c): r", "lambda square: square[0]"),
    "Function parameters cannot be parenthesized": ("def f((r, c))", "def f(r, c)"),
}
# The judge imports these from sortedcontainers, which is not in the standard library.
SORTED_NAMES = {"SortedList", "SortedDict", "SortedSet"}
# A recursion that ends may still take a call for each of a move's choices, and one more.
CALLS_PER_MOVE = 9

# What index.ts receives: a number, nothing, or JSON that describes an error or a value that is not a number.
Outcome = float | None | str
Solution = Callable[..., object]
Argument = int | Iterable[float]


def report(kind: str, text: str = "", **more: object) -> str:
    return json.dumps({"kind": kind, "text": text, **more})


def lines_of(error: BaseException) -> list[int]:
    """The line numbers of the stack frames in the learner's code, with the innermost last."""
    lines, step = [], error.__traceback__
    while step:
        if step.tb_frame.f_code.co_filename == FILE_NAME:
            lines.append(step.tb_lineno)
        step = step.tb_next
    return lines


def report_error(error: BaseException) -> str:
    name, line = type(error).__name__, next(reversed(lines_of(error)), None)
    match error:
        case SyntaxError(msg=str(text)) if forms := PYTHON_2_SYNTAX.get(text.partition(".")[0]):
            return report("python2", forms[0], instead=forms[1], line=error.lineno)
        case ModuleNotFoundError(name="Queue"):
            return report("python2", "import Queue", instead="import queue", line=line)
        case SyntaxError(filename=file) if file == FILE_NAME or line is None:
            return report("syntax", f"{name}: {error.msg}", line=error.lineno)
        case ModuleNotFoundError(name=str(module)):
            return report("module", module, line=line)
        case NameError(name=old) | AttributeError(name=old) | ImportError(name_from=old) if old in PYTHON_2_NAMES:
            return report("python2", old, instead=PYTHON_2_NAMES[old], line=line)
        case NameError(name=missing) if missing in SORTED_NAMES:
            return report("module", "sortedcontainers", line=line)
        case RecursionError():
            return report("recursion", line=line)
        case MemoryError():
            return report("memory", line=line)
    return report("throw", f"{name}: {error}" if str(error) else name, line=line)


def is_fair_depth(error: RecursionError, depth: int) -> bool:
    """Whether a recursion that ends could be this deep, so that the fault may be our small stack's."""
    repeats = Counter(frame.f_code for frame, _ in traceback.walk_tb(error.__traceback__))
    return max(repeats.values()) <= CALLS_PER_MOVE * (depth + 1)


def catch_errors(step: Callable[..., Outcome]) -> Callable[..., Outcome]:
    @functools.wraps(step)
    def guarded(*arguments: object) -> Outcome:
        try:
            return step(*arguments)
        except BaseException as error:  # Includes SystemExit, so that `exit()` ends only this call.
            return report_error(error)

    return guarded


def outcome_of(value: object) -> Outcome:
    if value is None:
        return None
    if not isinstance(value, (numbers.Real, decimal.Decimal)):
        return report("type", repr(value), type=type(value).__name__)
    try:
        return float(value)
    except OverflowError:
        return math.inf if value > 0 else -math.inf


def find_solution(names: dict[str, Any], entry_names: list[str]) -> Callable[[], Solution] | None:
    """Returns what makes the solution for one call. Each call gets its own instance of the class."""
    solution_class = names.get("Solution")
    for name in entry_names:
        if hasattr(solution_class, name):
            return lambda: getattr(solution_class(), name)
    function = next((names[name] for name in entry_names if callable(names.get(name))), None)
    return function and (lambda: function)


def chosen_solution(names: dict[str, Any], candidate: Candidate, methods: list[str]) -> Callable[[], Solution]:
    """Like `find_solution`. `methods` names the functions that take `self` but are in no class."""
    name = candidate["name"]
    if "owner" in candidate:
        owner = names[candidate["owner"]]
    elif candidate.get("isLoose"):
        owner = type("Solution", (), {method: names[method] for method in methods})
    else:
        return lambda: names[name]
    return lambda: getattr(owner(), name)


class Judge:
    source: str
    entry_names: list[str]
    is_deep: bool
    candidate: Candidate | None
    order: list[int]
    loose_methods: list[str]
    code: CodeType
    make_solution: Callable[[], Solution]
    recorder: Recorder

    def __init__(self) -> None:
        self.interpreter = Interpreter()

    def parse(self) -> ast.Module:
        tree = ast.parse(self.source, FILE_NAME)
        if not self.candidate:
            return without_test_calls(tree, self.entry_names)
        shadows = self.candidate["shadows"]
        tree.body = [node for node in tree.body if not any(first <= node.lineno <= last for first, last in shadows)]
        return without_test_calls(tree, [*self.entry_names, self.candidate["name"]])

    def prepare(self, source: str, send: Callable[[str], None], choose: Callable[[str], str], problem: str) -> Outcome:
        """`choose` takes the candidates and returns an `Entry`, both as JSON."""
        self.interpreter.reset(send)
        self.source = source
        self.entry_names, self.is_deep = json.loads(problem).values()
        tree = ast.parse(source, FILE_NAME)
        entry = json.loads(choose(json.dumps(list(candidates_in(tree)))))
        self.candidate, self.order = entry.get("candidate"), entry["order"]
        self.loose_methods = [node.name for node in tree.body if takes_self(node)]
        self.code = compile(self.parse(), FILE_NAME, "exec")
        return None

    def execute(self, code: CodeType, names: dict[str, object]) -> Outcome:
        decimal.setcontext(decimal.Context())
        # Added to sys.modules, since dataclasses and enums look up their module there.
        module = sys.modules[MODULE_NAME] = ModuleType(MODULE_NAME)
        vars(module).update(self.interpreter.names, **names)
        exec(code, vars(module))
        if self.candidate:
            make_solution = chosen_solution(vars(module), self.candidate, self.loose_methods)
        else:
            make_solution = find_solution(vars(module), self.entry_names)
        if make_solution is None:
            return report("missing")
        self.make_solution = make_solution
        return None

    def load(self) -> Outcome:
        return self.execute(self.code, use_caches(self.is_deep))

    def call(self, depth: int, *arguments: Argument) -> Outcome:
        allow_depth(depth)
        try:
            return outcome_of(self.make_solution()(*self.ordered(arguments)))
        except RecursionError as error:
            if not is_fair_depth(error, depth):
                raise
            return report("stack", line=next(reversed(lines_of(error)), None))

    def ordered(self, arguments: tuple[Argument, ...]) -> list[int | list[float]]:
        given = (arguments[role] for role in self.order)
        return [it if isinstance(it, int) else [float(item) for item in it] for it in given]

    def load_recorded(self) -> Outcome:
        use_caches(False)
        allow_depth(0)
        self.recorder = Recorder()
        code = compile(instrument(self.parse()), FILE_NAME, "exec")
        return self.execute(code, {RECORDER: self.recorder, FRAME: self.recorder.frames[0]})

    def call_recorded(self, *arguments: Argument) -> Outcome:
        solution = self.make_solution()
        try:
            self.recorder.begin()
            return outcome_of(solution(*self.ordered(arguments)))
        except BaseException as error:
            if lines := lines_of(error):
                # The recorder's own calls fill the stack first, on any line. The cause is the call that repeats.
                self.recorder.fail(statistics.mode(lines) if isinstance(error, RecursionError) else lines[-1])
            raise

    def trace(self) -> str:
        return self.recorder.trace()


def start() -> tuple[Callable[..., Outcome], ...]:
    """Returns the functions that index.ts calls. They return their errors as JSON instead of raising them."""
    judge = Judge()
    steps = (judge.prepare, judge.load, judge.call, judge.load_recorded, judge.call_recorded)
    return (*map(catch_errors, steps), judge.trace)
