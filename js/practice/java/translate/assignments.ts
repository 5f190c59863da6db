// Translates array access, assignment, `++` and `--`.

import { compileError } from "../errors";
import type { Node } from "../parse";
import { hasSubtypes } from "../subtyping";
import { INT, type Type, elementOf, formatType, isNumeric, isPrimitive, promoted, unboxed } from "../types";
import { constantValue } from "./constants";
import { box, convertTo, expressionAs, locationArguments } from "./convert";
import { watchedBinary, watchedCast } from "./losses";
import { type Reference, fieldAccess, identifier } from "./names";
import { assigned, isRecording } from "./recording";
import { type Scope, type Value, nodeInfo } from "./scope";

/** The target of an assignment: a variable, a field or an array element. */
interface LValue {
  readonly type: Type;
  set(code: string): string;
  /** Generates a read and a write, as for `a[i++] += 1`, evaluating the target's subexpressions only once. */
  update(change: (old: Value) => Value): string;
}

function element(node: Node, scope: Scope): { array: string; index: string; type: Type; where: string } {
  const array = scope.expression(node.part(0));
  const type = elementOf(array.type) ?? compileError(node, "array_required", { type: formatType(array.type) });
  return {
    array: array.code,
    index: expressionAs(node.part(1), INT, scope).code,
    type,
    where: locationArguments(node.part(0), node.get("[").line),
  };
}

export function arrayAccess(node: Node, scope: Scope): Value {
  const { array, index, type, where } = element(node, scope);
  if (isRecording(scope)) return { code: `tables.get(${array}, ${index}, ${where})`, type, node };
  return { code: `(items = ${array})[checkIndex(items, ${index}, ${where})]`, type, node };
}

function elementLValue(node: Node, scope: Scope): LValue {
  const { array, index, type, where } = element(node, scope);
  const store = hasSubtypes(type) ? "storeChecked" : "store";
  return {
    type,
    set: (code) =>
      `${isRecording(scope) ? `tables.put(${store}, ` : `${store}(`}${array}, ${index}, ${code}, ${where})`,
    update(change) {
      const [items, slot] = [scope.temporary(), scope.temporary()];
      if (isRecording(scope)) {
        const changed = change({ code: `tables.get(${items}, ${slot}, ${where})`, type, node });
        return `tables.put(store, ${items} = ${array}, ${slot} = ${index}, ${changed.code}, ${where})`;
      }
      return `((${items} = ${array})[${slot} = checkIndex(${items}, ${index}, ${where})] = ${change({ code: `${items}[${slot}]`, type, node }).code})`;
    },
  };
}

/** A final variable is writable if it was declared without a value. flow.ts checks that it is assigned only once. */
function isWritable({ variable, node }: Reference, scope: Scope): boolean {
  if (!variable) return false;
  if (!variable.isFinal) return true;
  if ("isBlank" in variable) return variable.isBlank;
  const isInitializing = scope.body.kind === "initializer" || scope.body.kind === "constructor";
  return (
    isInitializing &&
    !variable.initializer &&
    variable.owner === scope.owner &&
    variable.isStatic === scope.isStatic &&
    nodeInfo.variables.has(node)
  );
}

function lvalue(target: Node, scope: Scope): LValue {
  const node = target.withoutParentheses;
  if (node.kind === "ArrayAccess") return elementLValue(node, scope);
  if (node.kind !== "Identifier" && node.kind !== "FieldAccess") compileError(node, "variable_required");
  const reference = node.kind === "Identifier" ? identifier(node, scope, true) : fieldAccess(node, scope);
  const { type, code, holder, variable } = reference;
  if (!isWritable(reference, scope)) compileError(node, "final_assigned", { name: variable?.name ?? "length" });
  const assign = (place: string, value: string): string => assigned(variable, `(${place} = ${value})`, node, scope);
  return {
    type,
    set: (value) => assign(code, value),
    update(change) {
      if (!holder) return assign(code, change(reference).code);
      const object = scope.temporary();
      const changed = change({ code: `${object}.${variable?.code}`, type, node });
      return assign(`(${object} = ${holder}).${variable?.code}`, changed.code);
    },
  };
}

export function assignment(node: Node, scope: Scope): Value {
  const target = lvalue(node.part(0), scope);
  const { type } = target;
  const operator = node.part(1).text.slice(0, -1);
  if (!operator) return { code: target.set(expressionAs(node.part(2), type, scope).code), type, node };
  // A compound assignment casts its result, which is why `total += 0.125` compiles when `total` is an int.
  return {
    code: target.update((old) =>
      watchedCast(watchedBinary(operator, old, scope.expression(node.part(2)), node, scope), type, node, scope),
    ),
    type,
    node,
  };
}

export function increment(node: Node, scope: Scope): Value {
  const isPrefix = node.part(0).kind === "UpdateOp";
  const operator = node.get("UpdateOp").text;
  const target = lvalue(node.part(isPrefix ? 1 : 0), scope);
  const { type } = target;
  if (!isNumeric(unboxed(type))) compileError(node, "bad_operand", { type: formatType(type), operator });
  const before = isPrefix ? undefined : scope.temporary();
  const code = target.update((old) => {
    const one = convertTo(constantValue(1, INT, node), promoted(unboxed(type)));
    const kept = before ? { ...old, code: `(${before} = ${old.code})` } : old;
    const next = watchedCast(watchedBinary(operator.charAt(0), kept, one, node, scope), unboxed(type), node, scope);
    return isPrimitive(type) ? next : box(next);
  });
  return { code: before ? `(${code}, ${before})` : code, type, node };
}
