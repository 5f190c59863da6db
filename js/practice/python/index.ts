// Runs the learner's Python on Pyodide. This file only calls judge.py and converts its results.

import type { PyodideAPI } from "pyodide";
import { asCodeError } from "../javascript/errors.js";
import { judgeOrder, missingEntry } from "../pasted/entry.js";
import { pythonCode } from "../pasted/mend.js";
import { type Argument, depthOf, entryNames, signature } from "../signature.js";
import { type Assume, CodeError, type Compile, type RecordedSolution, type Solution } from "../solution.js";
import { localize } from "../i18n.js";
import { FatalError, NonNumericValue } from "../worker/responses.js";
import { type PythonCandidate, chooseFunction } from "./choose.js";
import caches from "./caches.py";
import containers from "./containers.py";
import events from "./events.py";
import instrument from "./instrument.py";
import interpreter from "./interpreter.py";
import judge from "./judge.py";
import names from "./names.py";
import outline from "./outline.py";
import recorder from "./recorder.py";
import testCalls from "./test_calls.py";
import { limitStack } from "./stack.js";

const MODULES = {
  caches,
  containers,
  events,
  instrument,
  interpreter,
  judge,
  names,
  outline,
  recorder,
  test_calls: testCalls,
};

const TAB_WIDTHS = [4, 8];
/** At this depth, a recursion that ends may overflow the browser's stack. An endless one does so on smaller inputs. */
const DEEP = 10;
/** Python's own `cache` uses the browser's stack, which holds a few more calls than this. */
const CACHED_DEPTH = 150;

/**
 * What judge.py returns: a number, nothing, or a `Report` as JSON. Any other value would cross as a Pyodide
 * proxy, which must be freed by hand.
 */
type Outcome = number | undefined | string;

/** An error, or (with the kind "type") a return value that is not a number. */
interface Report {
  kind: "type" | "syntax" | "module" | "python2" | "missing" | "throw" | "recursion" | "stack" | "memory";
  text: string;
  type?: string;
  /** For Python 2, what Python 3 has instead. */
  instead?: string;
  line?: number | null;
}

type JudgeFunctions = [
  prepare: (
    source: string,
    print: (text: string) => void,
    choose: (candidates: string) => string,
    problem: string,
  ) => Outcome,
  load: () => Outcome,
  call: (depth: number, ...input: Argument[]) => Outcome,
  loadRecorded: () => Outcome,
  callRecorded: (...input: Argument[]) => Outcome,
  trace: () => string,
];

function errorOf(kind: Exclude<Report["kind"], "type">, text: string, instead: string, line?: number): CodeError {
  switch (kind) {
    case "module":
      return new CodeError("unsupported", localize("runtime", "no_module", { name: text }), line);
    case "python2":
      return new CodeError(kind, localize("runtime", "python_2", { name: text, instead }), line);
    case "stack":
      return new CodeError("unsupported", localize("runtime", "small_stack"), line);
    case "missing":
      return new CodeError(kind, localize("runtime", "missing", { name: signature.name }));
    case "recursion":
      return new CodeError(kind, localize("runtime", "too_deep"), line);
    case "memory":
      return new CodeError(kind, localize("runtime", "too_much_memory"), line);
    default:
      return new CodeError(kind, text, line);
  }
}

/**
 * Runs one function of judge.py. That file catches every Python exception, so a throw here means that Pyodide
 * has crashed. `depth` is how deep a right recursion goes in this call.
 */
function resultOf(step: () => Outcome, depth = 0): unknown {
  let outcome: Outcome;
  try {
    outcome = step();
  } catch (error) {
    const { kind, message } = asCodeError(error);
    if (kind === "recursion" && depth >= DEEP) throw new FatalError("unsupported", localize("runtime", "small_stack"));
    throw new FatalError(kind, kind === "throw" ? localize("runtime", "crashed", { cause: message }) : message);
  }
  if (typeof outcome !== "string") return outcome;
  const { kind, text, type = "", instead = "", line } = JSON.parse(outcome) as Report;
  if (kind === "type") return new NonNumericValue(text, type);
  throw errorOf(kind, text, instead, line ?? undefined);
}

/** All programs share one interpreter, so compiling a program invalidates the previous one. */
export function pythonCompiler(pyodide: PyodideAPI): Compile {
  for (const [name, source] of Object.entries(MODULES)) pyodide.FS.writeFile(`knight_${name}.py`, source);
  const [prepare, load, call, loadRecorded, callRecorded, trace] = pyodide
    .pyimport("knight_judge")
    .start()
    .toJs() as JudgeFunctions;
  limitStack(pyodide);

  /** Indentation that mixes tabs and spaces is read with the first width of tab that makes it valid. */
  function prepareAnyTabs(source: string, print: (text: string) => void, assume?: Assume): void {
    const { parameter, perCall } = signature.depth;
    const isDeep = (signature.parameters[parameter]?.most ?? 0) / perCall > CACHED_DEPTH;
    let firstError: unknown;
    for (const width of /^ *\t/m.test(source) ? [0, ...TAB_WIDTHS] : [0]) {
      const text = width ? source.replace(/^[ \t]+/gm, (indent) => indent.replaceAll("\t", " ".repeat(width))) : source;
      // It is called only if the text parses.
      const choose = (candidates: string): string => {
        if (width) assume?.(localize("runtime", "tabs", { width }), text);
        return JSON.stringify(
          chooseFunction(text, JSON.parse(candidates) as PythonCandidate[], assume) ?? { order: judgeOrder() },
        );
      };
      try {
        resultOf(() => prepare(text, print, choose, JSON.stringify({ names: entryNames(), isDeep })));
        return;
      } catch (error) {
        if (!/^(Tab|Indentation)Error/.test((error as CodeError).message)) throw error;
        firstError ??= error;
      }
    }
    throw firstError;
  }

  return (source, print, assume) => {
    prepareAnyTabs(source, print, assume);
    const plain = (): Solution => {
      try {
        resultOf(() => load());
      } catch (error) {
        throw (error as CodeError).kind === "missing" ? missingEntry(pythonCode(source)) : error;
      }
      return (...input) => resultOf(() => call(depthOf(input), ...input), depthOf(input));
    };
    const recorded = (): RecordedSolution => {
      resultOf(() => loadRecorded());
      return { solution: (...input) => resultOf(() => callRecorded(...input)), trace };
    };
    return Object.assign(plain, { recorded });
  };
}
