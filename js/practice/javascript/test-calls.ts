// Removes the tests that a learner wrote below their solution. They would run on every load, fill the
// solution's memos, and make a wrong solution fail an assertion before it could be examined.

import type { AnyNode } from "acorn";
import type { Script } from "./parse.js";
import { isFunction, subtree } from "./tree.js";

function isCall(node: AnyNode): boolean {
  return node.type === "CallExpression" || node.type === "NewExpression";
}

function namesIn(nodes: AnyNode[]): string[] {
  return nodes.flatMap((node) => (node.type === "Identifier" ? [node.name] : []));
}

function declaredBy(statement: AnyNode): string[] {
  if (statement.type === "VariableDeclaration") return namesIn(statement.declarations.flatMap(({ id }) => subtree(id)));
  return statement.type === "FunctionDeclaration" || statement.type === "ClassDeclaration"
    ? namesIn(statement.id ? [statement.id] : [])
    : [];
}

/** The solution's names, and those of the functions that use it directly or indirectly, such as `main`. */
function callersOf(statements: AnyNode[], entryNames: string[]): Set<string> {
  const callers = new Set(entryNames);
  // Iterating a Set also visits the items added meanwhile, so this finds indirect callers too.
  for (const caller of callers) {
    for (const statement of statements) {
      const nodes = subtree(statement);
      const isCaller =
        statement.type !== "ClassDeclaration" && nodes.some(isFunction) && namesIn(nodes).includes(caller);
      if (isCaller) for (const name of declaredBy(statement)) callers.add(name);
    }
  }
  return callers;
}

/** Whether the statement defines the solution, as `var solve = memoised(…)` does. */
function defines(statement: AnyNode, entryNames: string[]): boolean {
  const targets = subtree(statement, isFunction).flatMap((node) =>
    node.type === "AssignmentExpression" ? subtree(node.left) : [],
  );
  return [...declaredBy(statement), ...namesIn(targets)].some((name) => entryNames.includes(name));
}

/** Blanks each top-level statement that calls the solution or uses such a call's result. Line numbers are preserved. */
export function withoutTestCalls({ text, tree }: Script, entryNames: string[]): string {
  const callers = callersOf(tree.body, entryNames);
  const results = new Set<string>();
  let kept = text;
  for (const statement of tree.body) {
    const executed = subtree(statement, isFunction);
    const called = namesIn(executed.filter(isCall).flatMap((call) => subtree(call)));
    const isTest = called.some((name) => callers.has(name)) || namesIn(executed).some((name) => results.has(name));
    if (!isTest || defines(statement, entryNames)) continue;
    for (const name of declaredBy(statement)) results.add(name);
    const { start, end } = statement;
    kept = `${kept.slice(0, start)};${text.slice(start + 1, end).replace(/./g, " ")}${kept.slice(end)}`;
  }
  return kept;
}
