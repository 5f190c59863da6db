// Runs the learner's C++ by compiling it to WebAssembly with Clang. See docs/cpp.md.

import { localize } from "../i18n.js";
import { missingEntry } from "../pasted/entry.js";
import { type Assume, CodeError, type Compile, type Load } from "../solution.js";
import { FatalError } from "../worker/responses.js";
import { CallError, OwnHeaderError, build } from "./build.js";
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
      const assumptions = [...reading.assumptions];
      const module = build(clang, reading.unit, (line = 1) =>
        assumptions.push([localize("cpp", "narrow_size", { line })]),
      );
      return [{ ...reading, assumptions }, module];
    } catch (error) {
      firstError ??= asCompileError(error, reading);
    }
  }
  throw firstError;
}

/** Runs code without a header of its own. Whatever then fails to compile may have needed that header. */
function withoutOwnHeaders(compile: Compile): Compile {
  return function attempt(source, print, assume): Load {
    try {
      return compile(source, print, assume);
    } catch (error) {
      if (!(error instanceof OwnHeaderError)) throw error;
      const { header, line = 0 } = error;
      const rest = source
        .split("\n")
        .map((text, index) => (index + 1 === line ? "" : text))
        .join("\n");
      if (rest === source) throw error;
      const notes: Parameters<Assume>[] = [[localize("cpp", "header_skipped", { header, line }), rest]];
      try {
        const load = attempt(rest, print, (...note) => notes.push(note));
        for (const note of notes) assume?.(...note);
        return load;
      } catch (later) {
        throw later instanceof CodeError && /syntax|missing/.test(later.kind) ? error : later;
      }
    }
  };
}

export function cppCompiler(clang: Clang): Compile {
  return withoutOwnHeaders((source, print, assume) => {
    let warnings = "";
    const first = buildFirst((args, files) => clang(args, files, (text) => (warnings += text)), readingsOf(source));
    const zeroed = withZeros(source, warnings);
    for (const { name, line } of zeroed.variables) assume?.(localize("cpp", "unset", { name, line }), zeroed.source);
    const [{ assumptions, unit, line }, module] =
      zeroed.source === source ? first : buildFirst(clang, readingsOf(zeroed.source));
    for (const assumption of assumptions) assume?.(...assumption);
    return Object.assign(() => load(module, print, undefined, line), { recorded: recorderOf(clang, unit, print) });
  });
}
