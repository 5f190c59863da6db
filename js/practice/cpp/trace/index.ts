// Builds and loads a C++ solution for recording. docs/cpp.md says how the recording works.

import type { RecordedSolution } from "../../solution.js";
import { Losses } from "../../trace/losses.js";
import { Recorder } from "../../trace/recorder.js";
import { type Unit, build } from "../build.js";
import type { Clang } from "../clang.js";
import { load } from "../process.js";
import { Plan } from "./context.js";
import hooks from "./hooks.h";
import { instrument } from "./instrument.js";
import { LOSSES, lossImports } from "./losses.js";
import { Reader } from "./readings.js";
import { MODEL } from "./tables.js";
import { Tracer } from "./tracer.js";

interface Exports {
  knight_show(show: number, address: number, size: number): void;
}

const PREPROCESS = "clang -cc1 -triple wasm32-unknown-wasip1 -std=gnu++23 -E -w -o - main.cpp".split(" ");

/** The learner's own macros are expanded, since one may hide a loop or a type. Headers are not read. */
function expanded(clang: Clang, source: string): { code: string; includes: string } {
  const kept = source.replace(/^([ \t]*#[ \t]*)include/gm, "$1pragma include ");
  const needsClang = /^[ \t]*#\s*(define|if)/m.test(kept);
  const code = needsClang ? new TextDecoder().decode(clang(PREPROCESS, { "main.cpp": kept })) : kept;
  const includes = [...code.matchAll(/^[ \t]*#[ \t]*pragma (include\s*(<.*?>|".*?"))/gm)];
  return { code, includes: includes.map(([, directive]) => `#${directive}\n`).join("") };
}

function buildRecorded(clang: Clang, unit: Unit): [Plan, WebAssembly.Module] {
  const [plan, { code, includes }] = [new Plan(), expanded(clang, unit.source)];
  const source = includes + instrument(code, unit.callee.owner?.split("::").at(-1), plan);
  // The code has compiled as it was written. Hooks hide from Clang what is constant, and which loops never end.
  const pass = { ...LOSSES, options: [...LOSSES.options, "-Wno-c++11-narrowing", "-Wno-return-type"] };
  return [plan, build(clang, { ...unit, source, header: hooks, pass })];
}

/** Gives a `Load`'s `recorded`. The code is built when it is first asked for, and not again if that fails. */
export function recorderOf(clang: Clang, unit: Unit, print: (text: string) => void): () => RecordedSolution {
  let built: [Plan, WebAssembly.Module] | Error | undefined;
  return () => {
    try {
      built ??= buildRecorded(clang, unit);
    } catch (cause) {
      built = new Error("The code cannot be recorded", { cause });
    }
    if (built instanceof Error) throw built;
    const [plan, module] = built;
    const recorder = new Recorder(plan.sites, MODEL);
    const entry = unit.callee.name.split("::").at(-1) ?? "";
    const solution = load(module, print, (machine, exports) => {
      const reader = new Reader(machine.memory, (...values) => (exports() as Exports).knight_show(...values));
      const losses = new Losses((event) => recorder.isOn && recorder.write(event));
      return { ...new Tracer(plan, entry, recorder, reader).imports(), ...lossImports(machine, losses) };
    });
    return { solution, trace: () => recorder.end() };
  };
}
