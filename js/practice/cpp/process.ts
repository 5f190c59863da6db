// Runs a compiled program, within the limits of time and memory.

import { localize } from "../i18n.js";
import { asCodeError } from "../javascript/errors.js";
import { depthOf } from "../signature.js";
import { CodeError, type Solution } from "../solution.js";
import { LimitError } from "../worker/responses.js";
import { type Machine, faultImports } from "./faults.js";
import { systemImports } from "./wasi.js";

/** The program stops itself, since ending its worker would mean starting the compiler again. */
const LIMIT_SECONDS = { small: 3, large: 10 };
/** On an input that is deeper than this, right code that builds strings may need seconds on a slow device. */
const LARGE_DEPTH = 16;
/** A run makes far more calls than the judge does, so a leak that the judge forgives could fill the memory. */
const LEAK_BYTES = 200 * 2 ** 20;
/** A stack that has run out is within this of its end, or past it. */
const STACK_MARGIN_BYTES = 2 ** 20;

interface Exports {
  memory: WebAssembly.Memory;
  knight_lines: WebAssembly.Global;
  __stack_pointer: WebAssembly.Global;
  _initialize(): void;
  solve(): number;
}

/** Makes further imports, which a `Unit`'s header has declared. */
export type MoreImports = (machine: Machine, exports: () => object) => WebAssembly.ModuleImports;

/** Gives the program fresh globals, as it does again after a fault. `entryLine` is that of the function that is called. */
export function load(
  module: WebAssembly.Module,
  print: (text: string) => void,
  more?: MoreImports,
  entryLine?: number,
): Solution {
  let running: Exports;
  let isUsable = false;
  let [seconds, deadline] = [0, 0];
  let unread: number[] = [];

  const memory = (): DataView => new DataView(running.memory.buffer);
  /** `knight_lines` in runtime.cpp. */
  const lineAt = (index: number): number | undefined =>
    memory().getInt32(running.knight_lines.value + 4 * index, true) || undefined;
  const machine: Machine = { memory, line: () => lineAt(0) };
  const imports = {
    env: {
      ...faultImports(machine),
      next_input: (): number => unread.shift() ?? 0,
      tick(): void {
        if (performance.now() > deadline) throw new LimitError({ kind: "timeout", value: seconds });
      },
      out_of_memory(): never {
        throw new LimitError({ kind: "memory", detail: localize("runtime", "too_much_memory"), line: lineAt(0) });
      },
      ...more?.(machine, () => running),
    },
    wasi_snapshot_preview1: {
      ...systemImports(module, memory, print),
      proc_exit(): never {
        throw new CodeError("throw", localize("cpp", "exit"), lineAt(0));
      },
    },
  };

  function explain(error: unknown): unknown {
    if (error instanceof CodeError || error instanceof LimitError) return error;
    const isTrap = error instanceof WebAssembly.RuntimeError;
    // Both the engine's stack and the program's own can run out.
    const isOverflow = running.__stack_pointer.value < STACK_MARGIN_BYTES;
    if (isOverflow || asCodeError(error).kind === "recursion") {
      const call = lineAt(2);
      if (call) return new CodeError("recursion", localize("cpp", "stack_overflow"), call);
      return new CodeError("throw", localize("cpp", "large_locals"), lineAt(0) ?? entryLine);
    }
    if (!isTrap) return new CodeError("unsupported", localize("cpp", "own_fault", { error: String(error) }));
    const isAddress = /out of bounds/i.test(error.message);
    return new CodeError("throw", localize("cpp", isAddress ? "wild_pointer" : "aborted"), lineAt(0));
  }

  return (...input) => {
    const isNew = !isUsable || running.memory.buffer.byteLength > LEAK_BYTES;
    try {
      if (isNew) running = new WebAssembly.Instance(module, imports).exports as unknown as Exports;
    } catch (error) {
      throw new CodeError("unsupported", localize("cpp", "own_fault", { error: String(error) }));
    }
    isUsable = false;
    unread = input.flatMap((argument) => (Array.isArray(argument) ? [argument.length, ...argument] : argument));
    seconds = depthOf(input) > LARGE_DEPTH ? LIMIT_SECONDS.large : LIMIT_SECONDS.small;
    deadline = performance.now() + seconds * 1000;
    try {
      if (isNew) running._initialize();
      const answer = running.solve();
      isUsable = true;
      return answer;
    } catch (error) {
      throw explain(error);
    }
  };
}
