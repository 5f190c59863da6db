"""Leaves out a file's own tests.

They would run again on every fresh load, fill its memos, and stop a wrong solution at an
assertion before it could be examined.
"""

import ast
from collections.abc import Iterable

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
DEFINITIONS = (*FUNCTIONS, ast.ClassDef)
# Calls that only a file's own driver makes: reading standard input, and `unittest.main()`.
DRIVER_CALLS = {"input", "stdin", "unittest", "doctest"}


def names_in(node: ast.AST) -> set[str]:
    """Every variable and attribute that it mentions."""
    nodes = ast.walk(node)
    return {n.id if isinstance(n, ast.Name) else n.attr for n in nodes if isinstance(n, (ast.Name, ast.Attribute))}


def variables_in(node: ast.AST, use: type[ast.expr_context]) -> set[str]:
    return {n.id for n in ast.walk(node) if isinstance(n, ast.Name) and isinstance(n.ctx, use)}


def called_in(node: ast.AST) -> set[str]:
    return {name for n in ast.walk(node) if isinstance(n, ast.Call) for name in names_in(n)}


def defines(statement: ast.stmt, names: set[str]) -> bool:
    """Whether it gives the solution its name, as `knightProbability = cache(...)` does."""
    for node in ast.walk(statement):
        if isinstance(node, FUNCTIONS) and node.name in names:
            return True
        if isinstance(node, ast.Assign) and any(names & names_in(target) for target in node.targets):
            return True
    return False


def callers_of(statements: list[ast.stmt], names: set[str]) -> set[str]:
    """These names, and those of the functions that use them, such as a `main`."""
    found = {s.name for s in statements if isinstance(s, FUNCTIONS) and names & names_in(s)}
    return names if found <= names else callers_of(statements, names | found)


def without_tests(tree: ast.Module, entry_names: Iterable[str]) -> ast.Module:
    """Drops each top-level statement that calls the solution, or uses such a result."""
    entries = set(entry_names)
    callers = callers_of(tree.body, entries | DRIVER_CALLS)
    results: set[str] = set()
    kept: list[ast.stmt] = []
    for statement in tree.body:
        stored = variables_in(statement, ast.Store)
        is_test = callers & called_in(statement) or results & (variables_in(statement, ast.Load) - stored)
        if is_test and not isinstance(statement, DEFINITIONS) and not defines(statement, entries):
            results |= stored
        else:
            results -= stored
            kept.append(statement)
    return ast.Module(kept, tree.type_ignores)
