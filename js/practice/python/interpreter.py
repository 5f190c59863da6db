"""Sets the interpreter up as the judge's is, and puts it back between one program and the next."""

import gc
import io
import sys
from collections.abc import Callable
from typing import Any

RECURSION_LIMIT = 1000

# The judge imports each of these, and all that is in it. Of two with one name, the later wins.
PRE_IMPORTS = (
    "typing string re datetime collections heapq bisect copy math random statistics "
    "itertools functools operator io sys json builtins"
).split()


class Output(io.TextIOBase):
    """Unbuffered, so that a call that never returns has still printed."""

    def __init__(self) -> None:
        self.send: Callable[[str], None] = lambda text: None

    def write(self, text: str) -> int:
        self.send(text)
        return len(text)


def judge_names() -> dict[str, Any]:
    names: dict[str, Any] = {}
    exec("".join(f"from {module} import *\n" for module in PRE_IMPORTS), names)
    exec(f"import {', '.join(PRE_IMPORTS)}", names)
    return names


class Interpreter:
    def __init__(self) -> None:
        self.output = Output()
        sys.stdout = sys.stderr = self.output
        sys.setrecursionlimit(RECURSION_LIMIT)
        # Solutions often raise the limit, which here would only turn an error into a crash.
        sys.setrecursionlimit = lambda limit: None
        self.names = judge_names()
        self.modules = dict(sys.modules)
        namespaces = [vars(module) for module in self.modules.values() if hasattr(module, "__dict__")]
        self.contents = [(namespace, dict(namespace)) for namespace in namespaces]
        # All of this stays for good, so collections need not look through it.
        gc.freeze()

    def reset(self, send: Callable[[str], None]) -> None:
        """Undoes what the last program imported, and what it set on any module."""
        for current, original in [(sys.modules, self.modules), *self.contents]:
            current.update(original)
            for name in current.keys() - original.keys():
                del current[name]
        self.output.send = send
        gc.enable()
        gc.collect()
