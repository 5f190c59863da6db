// Python: CPython, by way of Pyodide. The work is done in judge.py.

import type { PyodideAPI } from "pyodide";
import { asCodeError } from "../javascript/errors.js";
import { CodeError, type Compile } from "../solution.js";
import { say } from "../words.js";
import { FatalError, ForeignValue } from "../worker/replies.js";
import interpreter from "./interpreter.py";
import judge from "./judge.py";
import ownTests from "./own_tests.py";
import { limitStack } from "./stack.js";

const MODULES = { knight_interpreter: interpreter, knight_own_tests: ownTests, knight_judge: judge };

/** A number, nothing, or a `Report` in JSON. None of these needs a proxy, which would have to be freed. */
type Outcome = number | undefined | string;

interface Report {
  kind: "type" | "syntax" | "module" | "python2" | "missing" | "throw" | "recursion" | "memory";
  text: string;
  type?: string;
  line?: number | null;
}

type Steps = [
  prepare: (source: string, print: (text: string) => void) => Outcome,
  load: () => Outcome,
  call: (...input: number[]) => Outcome,
];

function errorOf(kind: Exclude<Report["kind"], "type">, text: string, line?: number): CodeError {
  switch (kind) {
    case "module":
      return new CodeError("unsupported", say("runtime", "no_module", { name: text }), line);
    case "python2":
      return new CodeError("unsupported", say("runtime", "python_2", { name: text }), line);
    case "missing":
      return new CodeError(kind, say("runtime", "missing"));
    case "recursion":
      return new CodeError(kind, say("runtime", "too_deep"), line);
    case "memory":
      return new CodeError(kind, say("runtime", "too_much_memory"), line);
    default:
      return new CodeError(kind, text, line);
  }
}

/** judge.py catches all that Python raises, so whatever is thrown here has broken the interpreter. */
function resultOf(step: () => Outcome): unknown {
  let outcome: Outcome;
  try {
    outcome = step();
  } catch (error) {
    const { kind, message } = asCodeError(error);
    throw new FatalError(kind, kind === "throw" ? say("runtime", "crashed", { cause: message }) : message);
  }
  if (typeof outcome !== "string") return outcome;
  const { kind, text, type = "", line } = JSON.parse(outcome) as Report;
  if (kind === "type") return new ForeignValue(text, type);
  throw errorOf(kind, text, line ?? undefined);
}

/** One interpreter serves many programs, one at a time: compiling one ends the last. */
export function pythonCompiler(pyodide: PyodideAPI): Compile {
  for (const [name, source] of Object.entries(MODULES)) pyodide.FS.writeFile(`${name}.py`, source);
  const [prepare, load, call] = pyodide.pyimport("knight_judge").start().toJs() as Steps;
  limitStack(pyodide);
  return (source, print) => {
    resultOf(() => prepare(source, print));
    return () => {
      resultOf(() => load());
      return (...input) => resultOf(() => call(...input));
    };
  };
}
