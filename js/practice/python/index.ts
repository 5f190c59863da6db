// Runs the learner's Python on Pyodide. This file only calls judge.py and converts its results.

import type { PyodideAPI } from "pyodide";
import { asCodeError } from "../javascript/errors.js";
import { JUDGE_ORDER, missingEntry } from "../pasted/entry.js";
import { pythonCode } from "../pasted/mend.js";
import { type Assume, CodeError, type Compile, type RecordedSolution, type Solution } from "../solution.js";
import { localize } from "../i18n.js";
import { FatalError, NonNumericValue } from "../worker/responses.js";
import { type PythonCandidate, chooseFunction } from "./choose.js";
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

const MODULES = { containers, events, instrument, interpreter, judge, names, outline, recorder, test_calls: testCalls };

const TAB_WIDTHS = [4, 8];
/** With this many moves, a recursion that ends may overflow the browser's stack. An endless one does so with fewer. */
const MANY_MOVES = 10;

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
  prepare: (source: string, print: (text: string) => void, choose: (candidates: string) => string) => Outcome,
  load: () => Outcome,
  call: (...input: number[]) => Outcome,
  loadRecorded: () => Outcome,
  callRecorded: (...input: number[]) => Outcome,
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
      return new CodeError(kind, localize("runtime", "missing"));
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
 * has crashed. `moves` is the k of a call.
 */
function resultOf(step: () => Outcome, moves = 0): unknown {
  let outcome: Outcome;
  try {
    outcome = step();
  } catch (error) {
    const { kind, message } = asCodeError(error);
    if (kind === "recursion" && moves >= MANY_MOVES)
      throw new FatalError("unsupported", localize("runtime", "small_stack"));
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
    let firstError: unknown;
    for (const width of /^ *\t/m.test(source) ? [0, ...TAB_WIDTHS] : [0]) {
      const text = width ? source.replace(/^[ \t]+/gm, (indent) => indent.replaceAll("\t", " ".repeat(width))) : source;
      // It is called only if the text parses.
      const choose = (candidates: string): string => {
        if (width) assume?.(localize("runtime", "tabs", { width }), text);
        return JSON.stringify(
          chooseFunction(text, JSON.parse(candidates) as PythonCandidate[], assume) ?? { order: JUDGE_ORDER },
        );
      };
      try {
        resultOf(() => prepare(text, print, choose));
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
      return (...input) => resultOf(() => call(...input), input[1]);
    };
    const recorded = (): RecordedSolution => {
      resultOf(() => loadRecorded());
      return { solution: (...input) => resultOf(() => callRecorded(...input)), trace };
    };
    return Object.assign(plain, { recorded });
  };
}
