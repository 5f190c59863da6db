// Makes a recorded program say what its integers lose. Only Clang knows the types, so this uses its sanitiser where
// that has a check, and edits its intermediate form for the rest.

import type { Losses } from "../../trace/losses.js";
import { type Machine, faultImports, operandOf } from "../faults.js";

const CHECKS = "unsigned-integer-overflow,implicit-unsigned-integer-truncation,implicit-signed-integer-truncation";

const HANDLER = /^ {2}call void @__ubsan_handle_(\w+_overflow|implicit_conversion)\(.*\n/gm;
const DIVISION = /^ {2}(%\S+) = ([su])div (i\d+) (\S+), ([^\s,]+).*/gm;
const CONVERSION = /^ {2}(%\S+) = fpto([su])i (float|double) (\S+) to (i\d+).*/gm;
const SHIFT = /^ {2}(%\S+) = shl i(32|64) (\S+), ([^\s,]+).*/gm;
const DECLARATIONS = `
declare void @trace_divided(double, double, double, double) nounwind "wasm-import-name"="trace_divided"
declare void @trace_converted(double, double) nounwind "wasm-import-name"="trace_converted"
declare void @trace_shifted(double, double, double, double) nounwind "wasm-import-name"="trace_shifted"
`;

/** Instructions that call a hook. Each argument is an instruction that gives a double. */
function calling(hook: string, id: string, values: string[]): string {
  const lines = values.map((value, index) => `\n  %knight.${id.slice(1)}.${index} = ${value} to double`);
  return `${lines.join("")}\n  call void @${hook}(${values.map((_, index) => `double %knight.${id.slice(1)}.${index}`)})`;
}

function watched(definition: string): string {
  return definition
    .replace(DIVISION, (text, id: string, sign: string, type: string, a: string, b: string) => {
      const remainder = `%knight.${id.slice(1)}`;
      const values = [a, b, id, remainder].map((value) => `${sign}itofp ${type} ${value}`);
      return `${text}\n  ${remainder} = ${sign}rem ${type} ${a}, ${b}${calling("trace_divided", id, values)}`;
    })
    .replace(CONVERSION, (text, id: string, sign: string, from: string, value: string, type: string) => {
      const exact = `${from === "float" ? "fpext" : "bitcast"} ${from} ${value}`;
      return text + calling("trace_converted", id, [exact, `${sign}itofp ${type} ${id}`]);
    })
    .replace(SHIFT, (text, id: string, bits: string, a: string, b: string) => {
      const values = [bits, a, b, id].map((value) => `sitofp i${bits} ${value}`);
      return text + calling("trace_shifted", id, values);
    });
}

/** Only functions with steps are watched, since the library and hash functors wrap on purpose. */
function withLosses(code: string): string {
  const edit = (definition: string): string =>
    definition.includes("call void @_ZN12knight_trace4stepEi(") ? watched(definition) : definition.replace(HANDLER, "");
  return code.replace(/^define [^]*?^\}/gm, edit) + DECLARATIONS;
}

type Handler = (data: number, first: number, second: number) => void;

export const LOSSES = {
  options: [`-fsanitize=${CHECKS}`, `-fsanitize-recover=${CHECKS}`],
  edit: withLosses,
  imports: ["add_overflow", "sub_overflow", "mul_overflow", "negate_overflow", "implicit_conversion"].map(
    (check) => `__ubsan_handle_${check}`,
  ),
};

/** An overflow that stops the program is recorded first. */
export function lossImports(machine: Machine, losses: Losses): WebAssembly.ModuleImports {
  const [{ memory }, faults] = [machine, faultImports(machine)];
  const integer = (data: number, index: number, handle: number): bigint =>
    BigInt(operandOf(memory(), data, index, handle).value);
  function wrap(data: number, index: number, exact: bigint): void {
    const { bits = 0, isSigned } = operandOf(memory(), data, index);
    losses.fit(bits, exact, isSigned ? BigInt.asIntN(bits, exact) : BigInt.asUintN(bits, exact));
  }
  const handlers: Record<string, Handler> = {
    add_overflow: (data, a, b) => wrap(data, 0, integer(data, 0, a) + integer(data, 0, b)),
    sub_overflow: (data, a, b) => wrap(data, 0, integer(data, 0, a) - integer(data, 0, b)),
    mul_overflow: (data, a, b) => wrap(data, 0, integer(data, 0, a) * integer(data, 0, b)),
    negate_overflow: (data, a) => wrap(data, 0, -integer(data, 0, a)),
    implicit_conversion: (data, from) => wrap(data, 1, integer(data, 0, from)),
    // This has no result in C++, so it is given what WebAssembly would.
    float_cast_overflow(data, from) {
      const { bits = 0, isSigned } = operandOf(memory(), data, 1);
      const exact = Number(operandOf(memory(), data, 0, from).value);
      const least = isSigned ? -(2n ** BigInt(bits - 1)) : 0n;
      losses.wrap(bits, exact, exact > 0 ? least + 2n ** BigInt(bits) - 1n : exact < 0 ? least : 0n);
    },
  };
  const imports: WebAssembly.ModuleImports = {
    trace_divided: (a: number, b: number, result: number, remainder: number) =>
      remainder && losses.floor(a / b, result),
    trace_converted: (exact: number, result: number) => exact !== result && losses.floor(exact, result),
    trace_shifted(bits: number, value: number, count: number, result: number) {
      // The type's sign is not known here, so a number whose top bit is set could be either of two.
      if (value >= 0 && result >= 0) losses.fit(bits, value * 2 ** count, result);
    },
  };
  for (const [check, record] of Object.entries(handlers)) {
    const name = `__ubsan_handle_${check}`;
    imports[name] = record;
    imports[`${name}_abort`] = (...values: Parameters<Handler>) => {
      record(...values);
      (faults[`${name}_abort`] as Handler)(...values);
    };
  }
  return imports;
}
