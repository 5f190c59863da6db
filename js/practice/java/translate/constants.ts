// Translates literals, and evaluates constant expressions at compile time as javac does.

import { compileError, unsupported } from "../errors";
import { Losses } from "../../trace/losses";
import type { Node } from "../parse";
import { link } from "../runtime";
import { JavaException } from "../runtime/exceptions";
import { BOOLEAN, type Constant, NULL, STRING, type Type, namedType } from "../types";
import type { Value } from "./scope";

export function constantValue(constant: Constant, type: Type, node: Node): Value {
  if (typeof constant === "string") return { code: JSON.stringify(constant), type, node, constant };
  const digits = Object.is(constant, -0) ? "-0" : String(constant);
  return { code: `(${digits}${typeof constant === "bigint" ? "n" : ""})`, type, node, constant };
}

/** If all operands are constants, evaluates the generated code now, so that operators need no second implementation. */
export function foldConstants(value: Value, ...operands: Value[]): Value {
  if (operands.some((operand) => operand.constant === undefined)) return value;
  try {
    let hasLost = false;
    const trace = { losses: new Losses(() => (hasLost = true)) };
    const constant = link(`return ${value.code};`, { trace })() as Constant;
    // Code that records a loss, as that of `1 / 8` does, has to run.
    return hasLost ? { ...value, constant } : constantValue(constant, value.type, value.node);
  } catch (error) {
    // 1 / 0 compiles, and throws only if it is reached.
    if (error instanceof JavaException) return value;
    throw error;
  }
}

/** Translates an int or long literal. `isNegated` matters because 2147483648 is valid only right after a minus sign. */
export function integerLiteral(node: Node, isNegated = false): Value {
  const isLong = /l$/i.test(node.text);
  const digits = node.text.replace(/_|l$/gi, "").replace(/^0(?=\d)/, "0o");
  const bits = isLong ? 64 : 32;
  const limit = /^0./.test(digits) ? 2n ** BigInt(bits) : 2n ** BigInt(bits - 1) + (isNegated ? 1n : 0n);
  if (/^0o.*[89]/.test(digits) || BigInt(digits) >= limit) compileError(node, "integer_too_large");
  const value = BigInt.asIntN(bits, BigInt(digits));
  return constantValue(isLong ? value : Number(value), namedType(isLong ? "long" : "int"), node);
}

function floatingLiteral(node: Node): Value {
  if (/^0x/i.test(node.text)) unsupported(node, "no_hex_floats");
  const isFloat = /f$/i.test(node.text);
  const exact = Number(node.text.replace(/[_fd]/gi, ""));
  const value = isFloat ? Math.fround(exact) : exact;
  if (value === Infinity) compileError(node, "float_too_large");
  if (value === 0 && /^[^e]*[1-9]/i.test(node.text)) compileError(node, "float_too_small");
  return constantValue(value, namedType(isFloat ? "float" : "double"), node);
}

const ESCAPES: Record<string, string> = {
  b: "\b",
  s: " ",
  t: "\t",
  n: "\n",
  f: "\f",
  r: "\r",
  '"': '"',
  "'": "'",
  "\\": "\\",
};

function unquote(node: Node): string {
  return node.text
    .slice(1, -1)
    .replace(
      /\\(?:u+([\da-fA-F]{4})|([0-3][0-7]{2}|[0-7]{1,2})|(.))/g,
      (_, hex?: string, octal?: string, letter = "") => {
        if (hex) return String.fromCharCode(parseInt(hex, 16));
        return octal
          ? String.fromCharCode(parseInt(octal, 8))
          : (ESCAPES[letter] ?? compileError(node, "illegal_escape"));
      },
    );
}

function characterLiteral(node: Node): Value {
  const text = unquote(node);
  return text.length === 1
    ? constantValue(text.charCodeAt(0), namedType("char"), node)
    : compileError(node, "unclosed_character");
}

export const LITERALS: Record<string, (node: Node) => Value> = {
  IntegerLiteral: (node) => integerLiteral(node),
  FloatingPointLiteral: floatingLiteral,
  CharacterLiteral: characterLiteral,
  StringLiteral: (node) => constantValue(unquote(node), STRING, node),
  BooleanLiteral: (node) => constantValue(node.text === "true", BOOLEAN, node),
  TextBlock: (node) => unsupported(node, "no_text_blocks"),
  null: (node) => ({ code: "null", type: NULL, node }),
};
