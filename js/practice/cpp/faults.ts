// Puts into words what the sanitisers and the library find while a program runs.

import { localize } from "../i18n.js";
import { CodeError } from "../solution.js";

type MessageId = Parameters<typeof localize<"cpp">>[1];

/** A running program, as its imports see it. */
export interface Machine {
  memory(): DataView;
  /** The learner's line that is running. */
  line(): number | undefined;
}

/** A value of the program's, as UndefinedBehaviorSanitizer describes it. */
interface Operand {
  type: string;
  value: string;
  /** Only an integer has these. */
  bits?: number;
  isSigned?: boolean;
}

const CHECKS = [
  ...["add_overflow", "sub_overflow", "mul_overflow", "negate_overflow", "divrem_overflow", "shift_out_of_bounds"],
  ...["out_of_bounds", "float_cast_overflow", "vla_bound_not_positive"],
] as const;
const importOf = (check: string): string => `__ubsan_handle_${check}_abort`;
export const SANITIZER_IMPORTS = CHECKS.map(importOf);

/** What runtime.cpp and Clang write in the shadow memory, for bytes that may not be used. */
const POISONS: Record<number, MessageId> = {
  0xf0: "null_pointer",
  0xfa: "heap_overrun",
  0xfd: "freed",
  0xf9: "global_overrun",
};

export function textAt(memory: DataView, address: number): string {
  const bytes = new Uint8Array(memory.buffer, address);
  return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
}

/**
 * A check's data is a place in the source, and then pointers to types. A type is a kind, a size and a quoted name.
 * A value is passed in the handle if it fits, and otherwise the handle points to it.
 */
export function operandOf(memory: DataView, data: number, index: number, handle = 0): Operand {
  const descriptor = memory.getUint32(data + 12 + 4 * index, true);
  const [kind, size] = [memory.getUint16(descriptor, true), memory.getUint16(descriptor + 2, true)];
  const type = textAt(memory, descriptor + 4);
  if (kind === 1) {
    const single = new Float32Array(Int32Array.of(handle).buffer)[0];
    return { type, value: String(size === 32 ? single : size === 64 ? memory.getFloat64(handle, true) : "…") };
  }
  const [bits, isSigned] = [2 ** (size >> 1), size % 2 === 1];
  let raw = BigInt(handle);
  if (kind === 0 && bits > 32) raw = memory.getBigUint64(handle, true);
  if (kind === 0 && bits > 64) raw += memory.getBigUint64(handle + 8, true) << 64n;
  return {
    type,
    bits,
    isSigned,
    value: kind === 0 ? String(isSigned ? BigInt.asIntN(bits, raw) : BigInt.asUintN(bits, raw)) : "",
  };
}

const INDEX_CHECK = /^(\w+).* index out of bounds|^out-of-bounds access in std::(array)<T, N>/;

/** The library's own words, without the place in its source. `compared` has the numbers in the check that failed. */
function describeLibraryFault(message: string, [index = 0, size]: number[]): string {
  const [, exception, cause] = /^(\w+) was thrown in -fno-exceptions mode(?: with message "(.*)")?/.exec(message) ?? [];
  if (exception) return `std::${exception}${cause ? `: ${cause}` : ""}`;
  const check = message.replace(/^.*? failed: /, "").trim();
  const container = INDEX_CHECK.exec(check)?.slice(1).find(Boolean);
  return container && size !== undefined ? localize("cpp", "container_index", { container, index, size }) : check;
}

/** The functions that a program calls when it has found a fault. Each throws. */
export function faultImports({ memory, line }: Machine): WebAssembly.ModuleImports {
  function fail(id: MessageId, values: Record<string, string> = {}): never {
    // Such a type is wider on the judge, where this may be no fault.
    const isNarrow = /'(unsigned )?long'\)?$/.test(values.type ?? "");
    if (isNarrow) throw new CodeError("unsupported", localize("cpp", "narrow_type", values), line());
    throw new CodeError("throw", localize("cpp", id, values), line());
  }
  const compared: number[] = [];
  const operand = (data: number, index: number, handle?: number): Operand => operandOf(memory(), data, index, handle);
  const overflow = (sign: string) => (data: number, left: number, right: number) => {
    const [a, b] = [operand(data, 0, left), operand(data, 0, right)];
    if (sign === "/" && b.value === "0") fail("division_by_zero");
    fail("overflow", { sum: `${a.value} ${sign} ${b.value}`, type: a.type });
  };
  const handlers: Record<(typeof CHECKS)[number], (data: number, first: number, second: number) => void> = {
    add_overflow: overflow("+"),
    sub_overflow: overflow("-"),
    mul_overflow: overflow("*"),
    divrem_overflow: overflow("/"),
    negate_overflow(data, handle) {
      const { type, value } = operand(data, 0, handle);
      fail("overflow", { sum: `-(${value})`, type });
    },
    shift_out_of_bounds: (data, _, by) =>
      fail("shift", { type: operand(data, 0).type, by: operand(data, 1, by).value }),
    out_of_bounds: (data, index) =>
      fail("index", { array: operand(data, 0).type, index: operand(data, 1, index).value }),
    float_cast_overflow: (data, from) =>
      fail("overflow", { sum: operand(data, 0, from).value, type: operand(data, 1).type }),
    vla_bound_not_positive: (data, length) => fail("array_length", { length: operand(data, 0, length).value }),
  };
  return {
    ...Object.fromEntries(CHECKS.map((check) => [importOf(check), handlers[check]])),
    failed_assertion: (text: number) => fail("assertion", { condition: textAt(memory(), text) }),
    bad_access: (poison: number) => fail(POISONS[poison] ?? "stack_overrun"),
    library_compared: (value: number) => compared.push(value),
    library_fault(message: number): never {
      throw new CodeError("throw", describeLibraryFault(textAt(memory(), message), compared.splice(0)), line());
    },
  };
}
