// Operators and casts that, in a recorded run, also say what an integer loses.

import type { Node } from "../parse";
import { type Type, isIntegral, isNumeric, isPrimitive, unboxed, widens } from "../types";
import { foldConstants } from "./constants";
import { cast, toPrimitive, unbox } from "./convert";
import { binary } from "./operators";
import { isRecording } from "./recording";
import type { Scope, Value } from "./scope";

const BITS: Record<string, number> = { byte: 8, short: 16, char: 16, int: 32, long: 64 };

const isWatched = (scope: Scope): boolean =>
  isRecording(scope) && (scope.body.visibility !== "hidden" || scope.body.kind === "initializer");
const named = (code: string, { type, node }: Value): Value => ({ code, type, node });

export function watchedBinary(operator: string, left: Value, right: Value, node: Node, scope: Scope): Value {
  const plain = binary(operator, left, right, node);
  const { type } = plain;
  if (!isWatched(scope) || !isIntegral(type) || !/^([-+*/]|<<)$/.test(operator)) return plain;
  const [a, b] = [toPrimitive(left, type), operator === "<<" ? unbox(right) : toPrimitive(right, type)];
  const result = binary(operator, named("a", a), named("b", b), node).code;
  const exact = operator === "<<" ? "a ? Number(a) * 2 ** Number(b) : 0" : `a ${operator} b`;
  const hook = operator === "/" ? `quotient(${BITS[type.name]}, a, b` : `fit(${BITS[type.name]}, ${exact}`;
  return foldConstants(
    { code: `((a, b) => trace.losses.${hook}, ${result}))(${a.code}, ${b.code})`, type, node },
    a,
    b,
  );
}

export function watchedCast(value: Value, type: Type, node: Node, scope: Scope): Value {
  const narrows = isPrimitive(type) && isIntegral(type) && isNumeric(value.type) && !widens(unboxed(value.type), type);
  if (!isWatched(scope) || !narrows) return cast(value, type, node);
  const result = cast(named("a", value), type, node).code;
  const code = `((a) => trace.losses.fit(${BITS[type.name]}, a, ${result}))(${value.code})`;
  return foldConstants({ code, type, node }, value);
}
