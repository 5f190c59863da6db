// Rewrites expressions. Only what starts with a variable's name is wrapped, so precedence does not matter. A write is
// announced by its left side, which C++ evaluates last, and the tracer reads the new value at the next hook.

import { ACCESS, type Context, HOOKS, type Variable } from "./context.js";
import { type Token, afterTemplateArguments, enclosed, flatten, isAny, isName, isOperand, print } from "./tokens.js";

const ASSIGNMENT = /^([-+*/%^&|]|<<|>>)?=$/;
const ONLY_LOOKS = ["size", "empty", "count", "find", "contains", "end", "top", "length"];

/** A variable, and the subscripts and members that follow it. */
interface Chain {
  variable: Variable | undefined;
  /** The index after its last subscript, or after its name if it has none. */
  placeEnd: number;
  /** The index after the members that follow that, too. */
  end: number;
  depth: number;
}

/** If a lambda starts at `from`, the index after it. */
export function afterLambda(tokens: Token[], from: number): number | undefined {
  if (!isAny(tokens[from], "[") || isOperand(tokens[from - 1])) return undefined;
  for (let at = from + 1; at < tokens.length && !isAny(tokens[at], ",");) {
    if (isAny(tokens[at], "{")) return at + 1;
    at = Math.max(at + 1, afterTemplateArguments(tokens, at));
  }
  return undefined;
}

const isUnary = (tokens: Token[], at: number, operator: string): boolean =>
  isAny(tokens[at], operator) && !isOperand(tokens[at - 1]) && !isAny(tokens[at - 1], "++", "--");

function chainAt(tokens: Token[], from: number, context: Context): Chain | undefined {
  const [before, first, second, third] = [-1, 0, 1, 2].map((offset) => tokens[from + offset]);
  if (!first || isAny(before, ".", "->", "::") || isAny(second, "::")) return undefined;
  const isField = first.text === "this" && isAny(second, "->");
  const variable = isField ? context.members.variable(third?.text ?? "") : context.variable(first.text);
  // As in `(*rows)[r][c]`.
  const isSubscripted = first.text === "(" && isAny(second, "[") && !isOperand(before) && !isAny(before, ">", ">>");
  if (!variable && !isSubscripted) return undefined;

  let end = from + (isField ? 3 : 1);
  for (let [placeEnd, depth] = [end, 0]; ;) {
    const [next, member, after] = tokens.slice(end, end + 3);
    const [isMember, isCall] = [isAny(next, ".", "->"), isAny(after, "(")];
    if (isAny(next, "[")) end += 1;
    else if (isMember && isCall && isAny(member, "at", "front", "back")) end += 3;
    else if (isMember && !isCall) end += 2;
    else return { variable, placeEnd, end, depth };
    // A member such as `.first` is part of a place's value.
    if (isAny(next, "[", "->") || isCall) [placeEnd, depth] = [end, depth + 1];
  }
}

/** `callee` is the function that the tokens are the arguments of. */
function accessOf(tokens: Token[], from: number, end: number, callee: string, context: Context): number {
  const [before, after, method] = [tokens[from - 1], tokens[end], tokens[end + 1]];
  if (isAny(after, ".", "->")) {
    if (isAny(method, "begin", "cbegin") && /^(accumulate|reduce)$/.test(callee)) return ACCESS.read | ACCESS.scan;
    return isAny(method, ...ONLY_LOOKS) ? ACCESS.read : ACCESS.read | ACCESS.lend;
  }
  if (isAny(after, "=")) return ACCESS.write;
  if (ASSIGNMENT.test(after?.text ?? "") || isAny(after, "++", "--") || isAny(before, "++", "--"))
    return ACCESS.read | ACCESS.write;
  const isArgument = [before, after].every((token) => !token || token.text === ",");
  if (isArgument && /^(swap|tie|exchange)$/.test(callee)) return ACCESS.read | ACCESS.exchange;
  // The learner's function records its own changes.
  return isArgument && context.plan.functions.has(callee) ? ACCESS.read : ACCESS.read | ACCESS.lend;
}

/** The tokens of a chain, with what is inside their brackets rewritten. */
const withSubscripts = (tokens: Token[], context: Context): string =>
  tokens.map((token) => (token.inner ? enclosed(token, expression(token.inner, context)) : token.text)).join(" ");

function variableCode(tokens: Token[], variable: Variable, access: number, { uses }: Context): string {
  if (access & ACCESS.read) uses.read.add(variable);
  if (access & (ACCESS.lend | ACCESS.exchange | ACCESS.write)) uses.lent.add(variable);
  const isNoted = variable.isReference || access & (ACCESS.write | ACCESS.scan);
  return isNoted ? `(${HOOKS}::use_variable(${variable.site}, ${access}), ${print(tokens)})` : print(tokens);
}

function placeCode(tokens: Token[], { variable, depth }: Chain, access: number, context: Context): string {
  if (variable) context.uses.read.add(variable);
  const code = withSubscripts(tokens, context);
  const isRow = variable !== undefined && depth < variable.rank;
  // The library takes a row as a pointer, and may go on to the next rows.
  if (isRow && access & ACCESS.lend) context.uses.lent.add(variable);
  if (isRow && variable.mayVaryInLength) return code;
  const hooked = `${HOOKS}::place(${variable?.site ?? -1}, ${access}, ${code})`;
  const hasEffects = flatten(tokens).some(
    ({ text }, at, all) => /^(\+\+|--)$/.test(text) || ASSIGNMENT.test(text) || (text === "(" && isName(all[at - 1])),
  );
  // The sanitiser lets a reference be one past an array's end, so the place is also read as the plain run does.
  return variable?.rank === depth && !hasEffects ? `((void)auto(${print(tokens)}), ${hooked})` : hooked;
}

/** For code without hooks, such as a callback. It belongs to the step, and what it changes is found when that ends. */
export function unhooked(tokens: Token[], context: Context): string {
  for (const variable of flatten(tokens).flatMap(({ text }) => context.variable(text) ?? [])) {
    context.uses.read.add(variable);
    context.uses.lent.add(variable);
  }
  return print(tokens);
}

function afterUnevaluated(tokens: Token[], at: number): number {
  while (isAny(tokens[at], "*")) at++;
  if (tokens[at++]?.inner) return at;
  while (isAny(tokens[at], "[")) at++;
  return at;
}

export const tested = (condition: string): string => `${HOOKS}::tested(static_cast<bool>((${condition})))`;

/** If `new` makes an array at `from`, its code and the index after it. */
function allocationAt(tokens: Token[], from: number, context: Context): [code: string, end: number] | undefined {
  if (!isAny(tokens[from], "new")) return undefined;
  let at = from + 1;
  while (isName(tokens[at]) || isAny(tokens[at], "*", "::")) at = afterTemplateArguments(tokens, at + 1);
  if (!isAny(tokens[at], "[")) return undefined;
  let end = at + 1;
  while (tokens[end]?.inner) end++;
  const length = `${HOOKS}::length = (${expression(tokens[at]?.inner ?? [], context)})`;
  return [`${HOOKS}::allocated(${print(tokens.slice(from, at))}[${length}] ${print(tokens.slice(at + 1, end))})`, end];
}

/** Rewrites what starts at `from`. Returns its code, and the index after it. */
function pieceAt(tokens: Token[], from: number, callee: string, context: Context): [code: string, end: number] {
  const token = tokens[from] as Token;
  const lambdaEnd = afterLambda(tokens, from);
  if (lambdaEnd) {
    const [lambda, name] = [tokens.slice(from, lambdaEnd), tokens[from - 2]];
    const isNamed = isAny(tokens[from - 1], "=") && isName(name);
    return [isNamed ? context.lambda(lambda, name.text, context) : unhooked(lambda, context), lambdaEnd];
  }

  const [isAddress, isTarget] = [isUnary(tokens, from, "&"), isUnary(tokens, from, "*")];
  const chain = chainAt(tokens, isAddress || isTarget ? from + 1 : from, context);
  if (chain && isAddress) {
    unhooked(tokens.slice(from, from + 2), context);
    return [withSubscripts(tokens.slice(from, chain.end), context), chain.end];
  }
  if (chain && !(isTarget && isAny(tokens[chain.end], "++", "--", ".", "->"))) {
    if (isTarget) Object.assign(chain, { placeEnd: chain.end, depth: chain.depth + 1 });
    const [place, access] = [tokens.slice(from, chain.placeEnd), accessOf(tokens, from, chain.end, callee, context)];
    const { variable, depth } = chain;
    const code =
      variable && depth === 0
        ? variableCode(place, variable, access, context)
        : placeCode(place, chain, access, context);
    return [code, chain.placeEnd];
  }

  if (token.inner) {
    const before = tokens[from - 1];
    return [enclosed(token, expression(token.inner, context, isName(before) ? before.text : "")), from + 1];
  }
  let end = from + 1;
  if (isAny(token, "sizeof", "decltype", "alignof")) end = afterUnevaluated(tokens, end);
  else if (isName(token) && !context.isVariable(token.text) && !isAny(tokens[from - 1], ".", "->"))
    end = afterTemplateArguments(tokens, end);
  return [print(tokens.slice(from, end)), end];
}

/** `callee` is the function that the tokens are the arguments of. With `from`, those before it are passed over. */
export function expression(tokens: Token[], context: Context, callee = "", from = 0): string {
  const pieces: string[] = [];
  let conditionStart = 0;
  for (let at = from; at < tokens.length;) {
    const { text } = tokens[at] as Token;
    if (text === "?") pieces.push(tested(pieces.splice(conditionStart).join(" ")));
    if (text === "/") pieces.push(`* ${HOOKS}::unfolded`);
    const [code, end] = allocationAt(tokens, at, context) ?? pieceAt(tokens, at, callee, context);
    pieces.push(code);
    if (/^[,?:]$/.test(text) || ASSIGNMENT.test(text)) conditionStart = pieces.length;
    at = end;
  }
  return pieces.join(" ");
}
