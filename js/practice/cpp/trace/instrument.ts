// Rewrites a file so that it records its own run: its namespaces, classes, fields and globals.

import { Context, HOOKS, type Plan } from "./context.js";
import { type Declaration, declarationOf, has, isPrototype, typeOf } from "./declarations.js";
import { functionBody, lambda } from "./statements.js";
import { type Token, afterTemplateArguments, indexOf, isAny, isName, print, tokenize } from "./tokens.js";

/** One declaration or definition in a file, a namespace or a class. */
interface Member {
  /** An access specifier or a template's parameters. */
  lead: Token[];
  tokens: Token[];
  kind: "namespace" | "class" | "function" | "other";
}

interface Source {
  /** The class whose fields are recorded. There is one object of it, unlike the learner's other classes. */
  owner: string | undefined;
  classes: Map<string, Context>;
}

function memberAt(all: Token[], from: number): Member {
  let start = from;
  while (isAny(all[start], "public", "private", "protected")) start += 2;
  if (isAny(all[start], "template")) start = afterTemplateArguments(all, start + 1);
  const lead = all.slice(from, start);
  const [semicolon, brace] = [indexOf(all, start, ";"), indexOf(all, start, "{")];
  const head = all.slice(start, Math.min(semicolon, brace));
  const member = (kind: Member["kind"], last: number): Member => ({ lead, tokens: all.slice(start, last + 1), kind });
  if (brace >= semicolon || (has(head, "=") && !has(head, "operator"))) return member("other", semicolon);
  if (has(head, "namespace")) return member("namespace", brace);
  // The parentheses in `function<double(int)>` are no parameters.
  const hasParameters = has(head, "operator", "->") || has(head.slice(head.findLastIndex(isTemplateEnd) + 1), "(");
  if (!hasParameters) return member(isAny(head[0], "struct", "class") ? "class" : "other", semicolon);
  // A constructor's list may have braces too, each after a name.
  let body = brace;
  while (has(head, ":") && isName(all[body - 1])) body = indexOf(all, body + 1, "{");
  return member("function", body);
}

const isTemplateEnd = (token: Token): boolean => isAny(token, ">", ">>");

function membersOf(tokens: Token[]): Member[] {
  const members: Member[] = [];
  for (let at = 0; at < tokens.length;) {
    const member = memberAt(tokens, at);
    members.push(member);
    at += member.lead.length + member.tokens.length;
  }
  return members;
}

/** Constructors and operators have no steps, and nor has what the compiler may have to run. */
function signatureOf({ tokens, kind }: Member): Declaration | undefined {
  if (kind !== "function" || has(tokens, "operator", "constexpr", "consteval")) return undefined;
  const end = tokens.findLastIndex((token, at) => token.text === "(" && !has(tokens.slice(0, at), "->", ":"));
  return declarationOf(tokens.slice(0, end), () => false);
}

function variablesOf({ lead, tokens, kind }: Member, context: Context): Declaration | undefined {
  const isVariable = (name: string): boolean => context.isVariable(name);
  if (kind !== "other" || has(lead, "template") || has(tokens, "using", "typedef", "extern", "friend", "enum"))
    return undefined;
  const declaration = declarationOf(tokens.slice(0, -1), isVariable);
  const declarators = declaration?.declarators.filter((each) => !each.owner && !isPrototype(each, isVariable));
  return declaration && declarators && { ...declaration, declarators };
}

/** Brings fields or globals into scope. Returns a declaration that records them when they are initialised. */
function declareAll(member: Member, context: Context, kind: "global" | "field" | "hidden"): string {
  const { specifiers = [], declarators = [] } = variablesOf(member, context) ?? {};
  // Such a member has no address unless it is defined again outside its class.
  const isAbstract = has(specifiers, "static") && has(specifiers, "const") && !has(specifiers, "constexpr", "inline");
  const bindings = declarators.flatMap((declarator) => {
    const isConstant = isAbstract && kind === "field" && declarator.initialiser.length > 0;
    if (kind !== "hidden" && !isConstant && !has(specifiers, "function"))
      return [context.declare(specifiers, declarator, "variable")];
    for (const { text } of declarator.names) context.hide(text);
    return [];
  });
  return bindings.length > 0 ? `int knight_bound_${member.tokens[0]?.start} = (${bindings.join(", ")}, 0);` : "";
}

/** A method that lets hooks.h show a record of numbers as a tuple. */
function showMethod(members: Member[], context: Context): string {
  const fields = members.flatMap((member) => variablesOf(member, context) ?? []);
  const instanceFields = fields.filter(({ specifiers }) => !has(specifiers, "static"));
  const declarators = instanceFields.flatMap((each) => each.declarators);
  const isPlain =
    instanceFields.every(({ specifiers }) => !has(specifiers, "<") || has(specifiers.slice(0, 3), "pair")) &&
    declarators.every(({ head }) => head.length === 1);
  const names = declarators.map(({ head }) => `, ${print(head)}`).join("");
  return isPlain && names
    ? `public: void knight_show(${HOOKS}::Show knight_self) const { ${HOOKS}::show_tuple(this, sizeof *this, knight_self${names}); }`
    : "";
}

function classCode({ tokens }: Member, outer: Context, source: Source): string {
  const brace = indexOf(tokens, 0, "{");
  const [name, members] = [tokens[1]?.text ?? "", membersOf(tokens[brace]?.inner ?? [])];
  const context = outer.scope(undefined);
  source.classes.set(name, context);
  // A method sees the fields that are declared after it.
  const bindings = members.map((member) => declareAll(member, context, name === source.owner ? "field" : "hidden"));
  const code = members.map((member) => memberCode(member, context, source));
  const more = name === source.owner ? bindings.join("\n") : showMethod(members, context);
  return `${print(tokens.slice(0, brace))} {${code.join("\n")}\n${more}} ${print(tokens.slice(brace + 1))}`;
}

function memberCode(member: Member, context: Context, source: Source): string {
  const { lead, tokens, kind } = member;
  if (kind === "class") return `${print(lead)} ${classCode(member, context, source)}`;
  const head = print([...lead, ...tokens.slice(0, -1)]);
  if (kind === "namespace") return `${head} {${globals(tokens.at(-1)?.inner ?? [], context, source)}}`;
  const { specifiers = [], declarators: [declarator] = [] } = signatureOf(member) ?? {};
  if (!declarator) return print([...lead, ...tokens]);
  const [name = "", type] = [declarator.names[0]?.text, typeOf(specifiers, declarator)];
  const home = source.classes.get(declarator.owner ?? "") ?? context;
  return head + functionBody(tokens.slice(specifiers.length + declarator.head.length), name, type, home);
}

function globals(tokens: Token[], context: Context, source: Source): string {
  const code = membersOf(tokens).map((each) => memberCode(each, context, source) + declareAll(each, context, "global"));
  return code.join("\n");
}

function functionNames(tokens: Token[]): string[] {
  return membersOf(tokens).flatMap((member) =>
    member.kind === "class" || member.kind === "namespace"
      ? functionNames(member.tokens.find(({ text }) => text === "{")?.inner ?? [])
      : (signatureOf(member)?.declarators[0]?.names[0]?.text ?? []),
  );
}

/** `code` has its macros expanded. The result needs hooks.h, and a `Tracer` of the same plan. */
export function instrument(code: string, owner: string | undefined, plan: Plan): string {
  const tokens = tokenize(code);
  for (const name of functionNames(tokens)) plan.functions.add(name);
  return globals(tokens, new Context(plan, lambda), { owner, classes: new Map() });
}
