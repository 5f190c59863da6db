// Runs the learner's C++ by compiling it to WebAssembly with Clang. See docs/cpp.md.

import { localize } from "../i18n.js";
import { missingEntry } from "../pasted/entry.js";
import { CodeError, type Compile } from "../solution.js";
import { FatalError } from "../worker/responses.js";
import { CallError, build } from "./build.js";
import { type Reading, readingsOf } from "./choose.js";
import type { Clang } from "./clang.js";
import { cppCode } from "./lexer.js";
import { load } from "./process.js";
import { recorderOf } from "./trace/index.js";
import { withZeros } from "./unset.js";

function asCompileError(error: unknown, { unit, line }: Reading): CodeError {
  if (error instanceof CodeError) return error;
  if (!(error instanceof CallError))
    return new FatalError("unsupported", localize("cpp", "own_fault", { error: String(error) }));
  return line ? new CodeError("missing", error.message, line) : missingEntry(cppCode(unit.source));
}

/** Builds the first reading that compiles, or throws the first one's error. */
function buildFirst(clang: Clang, readings: Reading[]): [Reading, WebAssembly.Module] {
  let firstError: CodeError | undefined;
  for (const reading of readings) {
    try {
      return [reading, build(clang, reading.unit)];
    } catch (error) {
      firstError ??= asCompileError(error, reading);
    }
  }
  throw firstError;
}

export function cppCompiler(clang: Clang): Compile {
  return (source, print, assume) => {
    let warnings = "";
    const first = buildFirst((args, files) => clang(args, files, (text) => (warnings += text)), readingsOf(source));
    const zeroed = withZeros(source, warnings);
    for (const { name, line } of zeroed.variables) assume?.(localize("cpp", "unset", { name, line }), zeroed.source);
    const [{ assumptions, unit, line }, module] =
      zeroed.source === source ? first : buildFirst(clang, readingsOf(zeroed.source));
    for (const assumption of assumptions) assume?.(...assumption);
    return Object.assign(() => load(module, print, undefined, line), { recorded: recorderOf(clang, unit, print) });
  };
}
