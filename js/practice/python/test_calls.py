"""Removes the tests that a learner wrote below their solution.

They would run on every load, fill the solution's memos, and make a wrong solution fail an
assertion before it could be examined.
"""

import ast
from collections.abc import Iterable

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
DEFINITIONS = (*FUNCTIONS, ast.ClassDef)
# Names that mark a call as test code, as in `input()` or `unittest.main()`.
TEST_NAMES = {"input", "stdin", "unittest", "doctest"}


def names_in(node: ast.AST) -> set[str]:
    """The names of all variables and attributes under the node."""
    nodes = ast.walk(node)
    return {n.id if isinstance(n, ast.Name) else n.attr for n in nodes if isinstance(n, (ast.Name, ast.Attribute))}


def variables_in(node: ast.AST, use: type[ast.expr_context]) -> set[str]:
    return {n.id for n in ast.walk(node) if isinstance(n, ast.Name) and isinstance(n.ctx, use)}


def called_in(node: ast.AST) -> set[str]:
    return {name for n in ast.walk(node) if isinstance(n, ast.Call) for name in names_in(n)}


def defines(statement: ast.stmt, names: set[str]) -> bool:
    """Whether the statement defines the solution, as `solve = cache(...)` does."""
    for node in ast.walk(statement):
        if isinstance(node, FUNCTIONS) and node.name in names:
            return True
        if isinstance(node, ast.Assign) and any(names & names_in(target) for target in node.targets):
            return True
    return False


def callers_of(statements: list[ast.stmt], names: set[str]) -> set[str]:
    """The given names, and those of the functions that use them directly or indirectly, such as `main`."""
    found = {s.name for s in statements if isinstance(s, FUNCTIONS) and names & names_in(s)}
    return names if found <= names else callers_of(statements, names | found)


def without_test_calls(tree: ast.Module, entry_names: Iterable[str]) -> ast.Module:
    """Drops each top-level statement that calls the solution, or uses such a call's result."""
    entries = set(entry_names)
    callers = callers_of(tree.body, entries | TEST_NAMES)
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
