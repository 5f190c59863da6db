// The first pass: collects the learner's classes and members, so that code can refer to ones declared after it.

import { signature } from "../../signature";
import type { Sites } from "../../trace/sites";
import { compileError, unsupported } from "../errors";
import type { File, Node } from "../parse";
import { methodsOf } from "../subtyping";
import { type Class, type Method, OBJECT, type Type, VOID, erased, formatTypes, sameType, typeOf } from "../types";
import { recordMembers, withDefaultConstructor } from "./implicit-members";
import { type Program, Scope, type Translator } from "./scope";
import { declaredType, readType, withDimensions } from "./type-names";

export const isClass = (node: Node): boolean =>
  /^(Class|Record|Interface|Enum|AnnotationType)Declaration$/.test(node.kind);

export const allClasses = (classes: Map<string, Class> | undefined): Class[] =>
  [...(classes?.values() ?? [])].flatMap((each) => [each, ...allClasses(each.source?.nested)]);

export function declareProgram({ members, staticImports }: File, translator: Translator, sites?: Sites): Program {
  let count = 0;
  const program: Program = {
    translator,
    classes: new Map(),
    staticImports,
    sites,
    uniqueName: (prefix) => `${prefix}${++count}`,
  };
  for (const node of members.filter(isClass)) declareClass(node, undefined, program);

  const bare = members.filter((node) => !isClass(node));
  if (bare[0]) {
    // Members outside any class get an implicit Solution class. If a class already holds the solution, they
    // must come from a misplaced brace instead.
    const hasEntry = (each: Class): boolean =>
      each.source?.members.some((member) => member.find("Definition")?.text === signature.name) ?? false;
    if (program.classes.has("Solution") || allClasses(program.classes).some(hasEntry))
      compileError(bare[0], "class_expected");
    addClass("Solution", bare[0], withDefaultConstructor("Solution", bare, bare[0].line), [], undefined, program);
  }
  for (const each of allClasses(program.classes)) declareMembers(each, program);
  return program;
}

function declareClass(node: Node, outer: Class | undefined, program: Program): void {
  if (node.kind === "EnumDeclaration") unsupported(node, "no_enums");
  if (/^(Interface|Annotation)/.test(node.kind)) unsupported(node, "no_interfaces");
  if (node.find("Superclass") || node.has("abstract")) unsupported(node, "no_inheritance");
  const name = node.get("Definition").text;
  const variables =
    node
      .find("TypeParameters")
      ?.parts.map((each) => (each.find("TypeBound") ? unsupported(each, "no_wildcards") : each.text)) ?? [];
  const members =
    node.kind === "RecordDeclaration"
      ? recordMembers(node)
      : withDefaultConstructor(name, node.get("ClassBody").parts, node.line);
  addClass(name, node, members, variables, outer, program);
}

function addClass(
  name: string,
  node: Node,
  members: Node[],
  variables: string[],
  outer: Class | undefined,
  program: Program,
): void {
  const isInner = Boolean(outer) && node.kind === "ClassDeclaration" && !node.has("static");
  if (isInner && outer?.variables.length) unsupported(node, "no_inner_of_generic");
  const source = {
    node,
    members: members.filter((member) => !isClass(member)),
    code: program.uniqueName("C"),
    outer,
    isInner,
    nested: new Map(),
  };
  const declared: Class = { name, variables, supertypes: [], fields: new Map(), methods: [], source };
  const siblings = outer?.source?.nested ?? program.classes;
  if (siblings.has(name)) compileError(node, "duplicate_class", { name });
  siblings.set(name, declared);
  for (const member of members.filter(isClass)) declareClass(member, declared, program);
}

function declareMembers(owner: Class, program: Program): void {
  const scope = new Scope(program, owner, false, { kind: "initializer", returns: VOID, visibility: "hidden" });
  const interfaces = owner.source?.node.find("SuperInterfaces")?.get("InterfaceTypeList").parts ?? [];
  for (const node of interfaces) {
    const type = readType(node, scope);
    owner.supertypes.push(type.name === "Comparable" ? type : unsupported(node, "no_interfaces"));
  }
  for (const node of owner.source?.members ?? []) {
    if (node.kind === "FieldDeclaration") declareFields(node, scope);
    if (node.kind === "MethodDeclaration" || node.kind === "ConstructorDeclaration") declareMethod(node, scope);
  }
  if (interfaces[0] && !owner.methods.some((method) => method.code === "compareTo"))
    compileError(interfaces[0], "not_implemented", { name: owner.name });
}

function declareFields(node: Node, scope: Scope): void {
  const { owner, program } = scope;
  for (const declarator of node.all("VariableDeclarator")) {
    const name = declarator.part(0).text;
    if (owner.fields.has(name)) compileError(declarator, "already_defined", { name });
    const initializer = declarator.find("AssignOp") && declarator.part(-1);
    const type = declaredType(node, declarator, scope);
    owner.fields.set(name, {
      name,
      owner,
      node,
      type,
      initializer,
      code: program.uniqueName("f"),
      isStatic: node.has("static"),
      isFinal: node.has("final"),
    });
  }
}

function declareMethod(node: Node, scope: Scope): void {
  const { owner, program } = scope;
  const isConstructor = node.kind === "ConstructorDeclaration";
  const written = node.get("Definition").text;
  if (node.find("TypeParameters")) unsupported(node, "no_generic_methods");
  if (isConstructor && written !== owner.name) compileError(node, "return_type_required");
  if (!isConstructor && !node.find("Block")) compileError(node, "missing_body");

  const list = node.get("FormalParameters").parts;
  const parameters = list.map((each) => declaredType(each, each, scope));
  const name = isConstructor ? "new" : written;
  const hasSameSignature = (other: Method): boolean =>
    other.name === name && `${other.parameters.map(erased)}` === `${parameters.map(erased)}`;
  if (owner.methods.some(hasSameSignature))
    compileError(node, "method_defined", { name: written, parameters: formatTypes(parameters) });

  const returns = isConstructor ? typeOf(owner) : withDimensions(readType(node.type, scope), node);
  const overridden = [...owner.supertypes, OBJECT].flatMap((type) => methodsOf(type, name)).find(hasSameSignature);
  checkOverride(node, returns, overridden);
  // An override such as `equals` keeps its Java name, because the library calls it by that name.
  const code = overridden ? name : program.uniqueName("m");
  owner.methods.push({
    name,
    owner,
    node,
    code,
    parameters,
    returns,
    variables: [],
    isStatic: node.has("static"),
    isVariadic: list.at(-1)?.kind === "SpreadParameter",
  });
}

function checkOverride(node: Node, returns: Type, overridden: Method | undefined): void {
  const name = node.get("Definition").text;
  if (overridden && (!node.has("public") || node.has("static") || !sameType(returns, overridden.returns)))
    compileError(node, "cannot_override", { name });
  // `@Override` is also valid on a record's accessors and on `clone`.
  const mayOverride =
    name === "clone" || (node.get("FormalParameters").parts.length === 0 && !/^(hashcode|tostring)$/i.test(name));
  if (!overridden && node.has("@Override") && !mayOverride) compileError(node, "overrides_nothing");
}
