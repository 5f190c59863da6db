"""Sets up the Python interpreter like LeetCode's, and resets it between programs."""

import array
import gc
import io
import sys
from collections.abc import Callable
from typing import Any, NoReturn

from pyodide.webloop import WebLoop

RECURSION_LIMIT = 1000
# A step of a recursion may pass through a cache, a helper and a comprehension.
FRAMES_PER_CALL = 4
set_recursion_limit = sys.setrecursionlimit

# LeetCode runs `import m` and `from m import *` for each of these. If names clash, the later module wins.
PRE_IMPORTS = (
    "typing string re datetime collections heapq bisect copy math random statistics "
    "itertools functools operator io sys json builtins"
).split()


class Output(io.TextIOBase):
    """Standard output. It is unbuffered, so that what a call prints survives a timeout."""

    def __init__(self) -> None:
        self.send: Callable[[str], None] = lambda text: None

    def write(self, text: str) -> int:
        self.send(text)
        return len(text)


def judge_names() -> dict[str, Any]:
    """The globals that a solution starts with on LeetCode."""
    names: dict[str, Any] = {}
    exec("".join(f"from {module} import *\n" for module in PRE_IMPORTS), names)
    exec(f"import {', '.join(PRE_IMPORTS)}", names)
    # The judge's notes do not say whether `array` is the module or its class, so it serves as both.
    names["array"] = type("array", (array.array,), {"array": array.array})
    return names


def refuse_tasks(*arguments: object, **options: object) -> NoReturn:
    """A task would run after its call had ended, with no time limit, and hold up the next program."""
    raise ModuleNotFoundError(name="asyncio")


def allow_depth(depth: int) -> None:
    set_recursion_limit(max(RECURSION_LIMIT, FRAMES_PER_CALL * depth + 100))


class Interpreter:
    def __init__(self) -> None:
        self.output = Output()
        sys.stdout = sys.stderr = self.output
        # Solutions often raise the limit. Ignore that, or an endless recursion would fill the memory.
        sys.setrecursionlimit = lambda limit: None
        WebLoop.call_later = WebLoop.run_until_complete = refuse_tasks
        self.names = judge_names()
        self.modules = dict(sys.modules)
        namespaces = [vars(module) for module in self.modules.values() if hasattr(module, "__dict__")]
        self.snapshots = [(namespace, dict(namespace)) for namespace in namespaces]
        # Everything allocated so far is permanent, so the garbage collector can skip it.
        gc.freeze()

    def reset(self, send: Callable[[str], None]) -> None:
        """Undoes the previous program's imports and its changes to modules, and directs output to `send`."""
        for current, original in [(sys.modules, self.modules), *self.snapshots]:
            current.update(original)
            for name in current.keys() - original.keys():
                del current[name]
        self.output.send = send
        gc.enable()
        gc.collect()
