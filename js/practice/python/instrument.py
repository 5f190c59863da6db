"""Rewrites the learner's syntax tree to call recorder.py as it runs. Lines and meaning stay the same."""

import ast
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from knight_names import Names, leaves_of, own_nodes, parameters_of

# These are not identifiers, so the learner's names cannot clash with them.
RECORDER = "<recorder>"
FRAME = "<frame>"
CACHES = {"cache", "lru_cache"}
CALLBACK_METHODS = {"__hash__", "__eq__", "__lt__", "__repr__", "__str__"}
UNPACKING = (ast.Tuple, ast.List)


def on_line(node: Any, source: ast.AST) -> Any:
    node.lineno = node.end_lineno = source.lineno
    node.col_offset = node.end_col_offset = 0
    return node


def load(name: str) -> ast.Name:
    return ast.Name(name, ast.Load())


def hook(source: ast.AST, method: str, *arguments: object) -> ast.Call:
    """A call of the recorder's method, on the line of `source`."""
    nodes = [argument if isinstance(argument, ast.AST) else ast.Constant(argument) for argument in arguments]
    return on_line(ast.Call(ast.Attribute(load(RECORDER), method, ast.Load()), nodes, []), source)


def run_hook(source: ast.AST, method: str, *arguments: object) -> ast.stmt:
    return on_line(ast.Expr(hook(source, method, *arguments)), source)


def lambda_in(value: ast.expr | None) -> ast.Lambda | None:
    """The lambda, if the value is one, or a cache around one."""
    match value:
        case ast.Lambda():
            return value
        case ast.Call(func=function, args=[ast.Lambda() as inner]):
            mentioned = {getattr(node, "id", None) or getattr(node, "attr", None) for node in ast.walk(function)}
            return inner if mentioned & CACHES else None
    return None


def is_record(node: ast.ClassDef) -> bool:
    """Whether a class only holds values, as one for a square does. Its fields are not the solution's."""
    methods = [statement.name for statement in node.body if isinstance(statement, ast.FunctionDef)]
    return node.name != "Solution" and all(name.startswith("__") for name in methods)


class Scope:
    """A function, a class or the module.

    A quiet scope belongs to the step that runs it, as a generator or a library's callback does. Only what it does
    to containers, its tests and its calls are recorded.
    """

    def __init__(self, *, is_quiet: bool = False, is_function: bool = False, outers: Iterable[str] = ()) -> None:
        self.is_quiet = is_quiet
        self.is_function = is_function
        self.outers = set(outers)
        self.loops = 0
        self.step = ""


class Instrumenter(ast.NodeTransformer):
    def __init__(self, tree: ast.Module) -> None:
        self.names = Names(tree)
        self.scope = Scope()
        self.lambda_names: dict[ast.Lambda, str] = {}

    @contextmanager
    def inside(self, scope: Scope) -> Iterator[None]:
        around, self.scope = self.scope, scope
        yield
        self.scope = around

    def block(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        return self.generic_visit(ast.Module(statements, [])).body

    def note(self, source: ast.AST, method: str, *arguments: object) -> list[ast.stmt]:
        return [] if self.scope.is_quiet else [run_hook(source, method, *arguments)]

    def step_event(self, source: ast.AST, *read: ast.AST) -> str:
        """Call this before visiting the nodes that are read, since that rewrites them."""
        names = dict.fromkeys(name for node in read for name in self.names.read_by(node))
        self.scope.step = f"step\t{source.lineno}\t{' '.join(names)}"
        return self.scope.step

    def step(self, source: ast.AST, *read: ast.AST) -> list[ast.stmt]:
        return self.note(source, "emit", self.step_event(source, *read))

    def resume(self, source: ast.AST) -> list[ast.stmt]:
        return self.note(source, "resume", load(FRAME), self.scope.loops)

    def setting(self, source: ast.AST, name: str, value: ast.expr, is_field: bool = False) -> ast.Call:
        if is_field or not self.scope.is_function or name in self.scope.outers:
            return hook(source, "outer", name, self.scope.step, value)
        return hook(source, "var", name, value)

    def settings(self, source: ast.AST, targets: Iterable[ast.expr]) -> list[ast.stmt]:
        """Records the variables and fields among the targets, once they are set."""
        calls = []
        for target in (leaf for target in targets for leaf in leaves_of(target)):
            if isinstance(target, ast.Name):
                calls.append(self.setting(source, target.id, load(target.id)))
            elif self.names.is_field(target):
                field = ast.Attribute(load(target.value.id), target.attr, ast.Load())
                calls.append(self.setting(source, target.attr, field, is_field=True))
        return [] if self.scope.is_quiet else [on_line(ast.Expr(call), source) for call in calls]

    # Definitions

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.stmt:
        with self.inside(Scope(is_quiet=self.scope.is_quiet or self.scope.is_function or is_record(node))):
            node.body = self.block(node.body)
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.stmt:
        nodes = list(own_nodes(node))
        is_generator = any(isinstance(part, (ast.Yield, ast.YieldFrom)) for part in nodes)
        is_quiet = self.scope.is_quiet or is_generator or node.name in CALLBACK_METHODS
        outers = [name for part in nodes if isinstance(part, (ast.Global, ast.Nonlocal)) for name in part.names]
        with self.inside(Scope(is_quiet=is_quiet, is_function=True, outers=outers)):
            node.body = self.block(node.body)
        if not is_quiet:
            parameters = parameters_of(node.args)
            enter = hook(node, "enter", node.name, parameters, *map(load, parameters))
            body = [*node.body, run_hook(node, "result", load(FRAME), None)]
            node.body = [
                on_line(ast.Assign([ast.Name(FRAME, ast.Store())], enter), node),
                on_line(ast.Try(body, [], [], [run_hook(node, "leave", load(FRAME))]), node),
            ]
            node.decorator_list.append(hook(node, "mark", node.name, parameters))
        return node

    def visit_AsyncFunctionDef(self, node: ast.AsyncFunctionDef) -> ast.stmt:
        return node

    def visit_Lambda(self, node: ast.Lambda) -> ast.expr:
        name = self.lambda_names.get(node)
        with self.inside(Scope(is_quiet=name is None, is_function=True)):
            step = self.step_event(node.body, node.body)
            node.body = self.visit(node.body)
        if name is None:
            return node
        parameters = parameters_of(node.args)
        enter = hook(node, "enter", name, parameters, *map(load, parameters))
        node.body = hook(node, "returned", enter, ast.BoolOp(ast.Or(), [hook(node, "emit", step), node.body]))
        return hook(node, "function", name, parameters, node)

    # Statements

    def simple(self, node: ast.stmt) -> list[ast.stmt]:
        return [*self.step(node, node), self.generic_visit(node)]

    visit_Break = visit_Continue = visit_Pass = visit_Raise = visit_Assert = simple

    def visit_Expr(self, node: ast.Expr) -> list[ast.stmt]:
        return [node] if isinstance(node.value, ast.Constant) else self.simple(node)

    def visit_Return(self, node: ast.Return) -> list[ast.stmt]:
        statements = self.simple(node)
        if not self.scope.is_quiet:
            node.value = hook(node, "result", load(FRAME), node.value)
        return statements

    def visit_Delete(self, node: ast.Delete) -> list[ast.stmt]:
        names = [leaf.id for target in node.targets for leaf in leaves_of(target) if isinstance(leaf, ast.Name)]
        return self.simple(node) + [drop for name in names for drop in self.note(node, "emit", f"drop\t{name}")]

    def assignment(self, node: ast.Assign | ast.AnnAssign, targets: list[ast.expr]) -> list[ast.stmt]:
        function = lambda_in(node.value)
        name = getattr(targets[0], "id", None) or getattr(targets[0], "attr", None)
        if function and name and not self.scope.is_quiet:
            self.lambda_names[function] = name
            return [self.generic_visit(node)]
        statements = self.simple(node)
        if isinstance(targets[0], UNPACKING) and not isinstance(node.value, UNPACKING):
            node.value = hook(node, "unpack", node.value)
        return statements + self.settings(node, targets)

    def visit_Assign(self, node: ast.Assign) -> list[ast.stmt]:
        return self.assignment(node, node.targets)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> list[ast.stmt]:
        if node.value is None:
            return [node]
        annotation, node.annotation = node.annotation, ast.Constant(None)
        statements = self.assignment(node, [node.target])
        node.annotation = annotation
        return statements

    def visit_AugAssign(self, node: ast.AugAssign) -> list[ast.stmt]:
        statements = self.simple(node)
        if isinstance(node.op, ast.FloorDiv):
            node.value = hook(node, "divisor", node.value)
        # `+=` changes a list in place.
        match node.target:
            case ast.Name(id=name):
                statements.append(run_hook(node, "changed", load(name)))
            case ast.Attribute(value=ast.Name(id=owner), attr=name):
                statements.append(run_hook(node, "changed", ast.Attribute(load(owner), name, ast.Load())))
        return statements + self.settings(node, [node.target])

    def visit_If(self, node: ast.If) -> list[ast.stmt]:
        step = self.step(node, node.test)
        self.generic_visit(node)
        node.test = hook(node, "test", node.test)
        return [*step, node]

    def loop(self, node: ast.For | ast.While, step: list[ast.stmt], settings: list[ast.stmt]) -> list[ast.stmt]:
        self.scope.loops += 1
        node.body = settings + self.note(node, "emit", "next") + self.block(node.body)
        self.scope.loops -= 1
        if node.orelse:
            node.orelse = self.resume(node) + self.block(node.orelse)
        return [*self.note(node, "loop", node.lineno), *step, node, *self.resume(node)]

    def visit_While(self, node: ast.While) -> list[ast.stmt]:
        step = self.step_event(node, node.test)
        node.test = self.visit(node.test)
        if not self.scope.is_quiet:
            node.test = ast.BoolOp(ast.Or(), [hook(node, "emit", step), node.test])
        return self.loop(node, [], [])

    def visit_For(self, node: ast.For) -> list[ast.stmt]:
        step = self.step_event(node, node.iter, node.target)
        node.target, items = self.visit(node.target), self.visit(node.iter)
        unpacks = isinstance(node.target, UNPACKING)
        if self.scope.is_quiet:
            node.iter = hook(node, "unpack_each" if unpacks else "iterate", items)
        else:
            node.iter = hook(node, "passes", items, step, unpacks)
        return self.loop(node, self.note(node, "emit", step), self.settings(node, [node.target]))

    def visit_Try(self, node: ast.Try) -> ast.stmt:
        self.generic_visit(node)
        for handler in node.handlers:
            handler.body[:0] = self.resume(handler)
        if node.finalbody:
            node.finalbody[:0] = self.resume(node)
        return node

    visit_TryStar = visit_Try

    def visit_With(self, node: ast.With) -> list[ast.stmt]:
        step = self.step(node, *node.items)
        settings = self.settings(node, [item.optional_vars for item in node.items if item.optional_vars])
        self.generic_visit(node)
        node.body[:0] = settings
        # The context manager may have swallowed an exception.
        return [*step, node, *self.resume(node)]

    def visit_Match(self, node: ast.Match) -> list[ast.stmt]:
        step = self.step(node, node.subject)
        self.generic_visit(node)
        for case in node.cases:
            captures = [part for part in ast.walk(case.pattern) if isinstance(part, (ast.MatchAs, ast.MatchStar))]
            case.body[:0] = self.settings(case.pattern, [load(part.name) for part in captures if part.name])
        return [*step, node]

    # Expressions

    def visit_Subscript(self, node: ast.Subscript) -> ast.expr:
        self.generic_visit(node)
        if isinstance(node.ctx, ast.Load):
            return hook(node, "get", node.value, node.slice)
        node.value = hook(node, "at", node.value)
        return node

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        self.generic_visit(node)
        if isinstance(node.op, ast.FloorDiv):
            node.right = hook(node, "divisor", node.right)
        return node

    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        # The call stays in the learner's frame, which `super()` and `locals()` look at.
        node.func = hook(node, "callee", node.func)
        return node

    def visit_Starred(self, node: ast.Starred) -> ast.expr:
        self.generic_visit(node)
        if isinstance(node.ctx, ast.Load):
            node.value = hook(node, "iterate", node.value)
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.expr:
        self.generic_visit(node)
        match node.ops:
            case [ast.In()]:
                return hook(node, "contains", node.left, node.comparators[0])
            case [ast.NotIn()]:
                return on_line(ast.UnaryOp(ast.Not(), hook(node, "contains", node.left, node.comparators[0])), node)
        return node

    def visit_IfExp(self, node: ast.IfExp) -> ast.expr:
        self.generic_visit(node)
        node.test = hook(node, "test", node.test)
        return node

    def visit_NamedExpr(self, node: ast.NamedExpr) -> ast.expr:
        self.generic_visit(node)
        if not self.scope.is_quiet:
            node.value = self.setting(node, node.target.id, node.value)
        return node

    def visit_comprehension(self, node: ast.comprehension) -> ast.comprehension:
        source = node.iter
        self.generic_visit(node)
        node.iter = hook(source, "unpack_each" if isinstance(node.target, UNPACKING) else "iterate", node.iter)
        node.ifs = [hook(source, "test", condition) for condition in node.ifs]
        return node


def instrument(tree: ast.Module) -> ast.Module:
    """Rewrites the tree in place. Run it with the globals `RECORDER`, and `FRAME` for the recorder's first frame."""
    return ast.fix_missing_locations(Instrumenter(tree).visit(tree))
