// Generates the call that LeetCode makes: that of the method on a new `Solution`.

import { CodeError } from "../../solution";
import { localize } from "../../i18n";
import type { Entry } from "../../pasted/entry";
import { header, signature } from "../../signature";
import type { JavaCandidate } from "../choose";
import type { Node } from "../parse";
import { isAssignable } from "../subtyping";
import { type Class, DOUBLE, INT, type Method, type Type, VOID, arrayOf, typeOf } from "../types";
import { construct, invoke } from "./calls";
import { convertTo } from "./convert";
import { allClasses } from "./declare";
import { type Program, Scope, type Value } from "./scope";

const typeAt = (index: number): Type => (signature.parameters[index]?.isList ? arrayOf(DOUBLE) : INT);

const hasEntrySignature = ({ parameters, returns }: Method): boolean =>
  parameters.length === signature.parameters.length &&
  parameters.every((type, index) => isAssignable(typeAt(index), type)) &&
  isAssignable(returns, DOUBLE);

/**
 * Generates `new Solution()`. Some IDE plug-ins nest Solution in another class, which must then be
 * instantiated first.
 */
function instantiate(owner: Class, node: Node, program: Program): Value {
  const { outer, isInner } = owner.source ?? {};
  const scope = new Scope(program, owner, true, { kind: "method", returns: VOID, visibility: "hidden" });
  const value = construct(
    typeOf(owner),
    [],
    node,
    scope,
    undefined,
    outer && isInner ? instantiate(outer, node, program).code : undefined,
  );
  return { ...value, code: `(ensureInitialized(${owner.source?.code}), ${value.code})` };
}

/** Generates a function that takes the inputs, and calls the learner's method. */
export function translateEntry(program: Program, entry: Entry<JavaCandidate> | undefined): string {
  const methods = allClasses(program.classes).flatMap((each) => each.methods);
  const method = methods.find((each) => each.node === entry?.candidate.node && hasEntrySignature(each));
  if (!entry || !method?.node)
    throw new CodeError(
      "missing",
      localize("java", "missing", { method: header("double[]") }),
      methods.find(({ name }) => name === signature.name)?.node?.line,
    );

  const { owner } = method;
  const node = method.node.get("Definition");
  const scope = new Scope(program, owner, true, { kind: "method", returns: DOUBLE, visibility: "hidden" });
  const canConstruct = owner.methods.some((each) => each.name === "new" && each.parameters.length === 0);
  const receiver = method.isStatic && !canConstruct ? { type: typeOf(owner) } : instantiate(owner, node, program);
  // The arguments are evaluated after the constructor has run, which is when the trace begins.
  const argument = (role: number, index: number): Value => {
    const code = signature.parameters[role]?.isList ? `array("double", input[${role}])` : `input[${role}]`;
    return { code: program.sites && index === 0 ? `(trace.begin(), ${code})` : code, type: typeAt(role), node };
  };
  const result = invoke(receiver, node, entry.order.map(argument), scope);
  return `(...input) => (ensureInitialized(${owner.source?.code}), ${convertTo({ ...result, node }, DOUBLE).code})`;
}
