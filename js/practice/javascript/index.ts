// Runs the learner's JavaScript much as Node runs a CommonJS file.

import { missingEntry } from "../pasted/entry.js";
import { cStyleCode } from "../pasted/mend.js";
import { entryNames } from "../signature.js";
import type { Assume, Compile, Load, RecordedSolution, Solution } from "../solution.js";
import { Recorder } from "../trace/recorder.js";
import { Sites } from "../trace/sites.js";
import { chooseFunction } from "./choose.js";
import { consoleFor, processFor } from "./console.js";
import { SOURCE_NAME, withCodeErrors } from "./errors.js";
import { type Names, type Prepare, findSolution } from "./find.js";
import { type Script, parseScript } from "./parse.js";
import { require } from "./require.js";
import { withoutTestCalls } from "./test-calls.js";
import { TABLES, TRACE } from "./trace/context.js";
import { Tables } from "./trace/hooks.js";
import { instrument } from "./trace/statements.js";
import { JavaScriptValues } from "./trace/values.js";

/** Takes `console`, `require` and so on, and returns a function that runs the file and returns its top-level names. */
type Wrapped = (...globals: unknown[]) => () => Names;

/** The wrapper adds no line above the code, so that line numbers in errors match the editor's. */
function wrap(code: string, wanted: string[], hooks: string[] = []): Wrapped {
  const names = wanted.map((name) => `${name}: typeof ${name} === "undefined" ? undefined : ${name}`);
  // The inner function lets the code start with "use strict", and declare its own `console`, `module` and so on.
  const text = `(console, process, require, module, exports, ${hooks}) => function () {${code}\n;return { ${names.join()} }; }`;
  return (0, eval)(`${text}\n//# sourceURL=${SOURCE_NAME}`) as Wrapped;
}

export const compileJavaScript: Compile = (source, print, assume) => compileScript(source, parseScript, print, assume);

/** `parse` turns the learner's language into JavaScript, on the same lines. */
export function compileScript(
  source: string,
  parse: (source: string) => Script,
  print: (text: string) => void,
  assume?: Assume,
): Load {
  const [entry, script] = chooseFunction(source.replace(/^#!/, "//"), parse, assume);
  const { owner, name } = entry?.candidate ?? {};
  const code = withoutTestCalls(script, name ? [...entryNames(), name] : entryNames());
  const wanted = [...entryNames(), "Solution", owner ?? name ?? []].flat();
  const wrapped = withCodeErrors(() => wrap(code, wanted));
  const initialGlobals = new Set(Object.keys(globalThis));

  function load(file: Wrapped, ...hooks: unknown[]): Prepare {
    // Outside strict mode, assigning to an undeclared name creates a global. Delete those left by an earlier load.
    for (const name of Object.keys(globalThis)) if (!initialGlobals.has(name)) Reflect.deleteProperty(globalThis, name);
    const module = { exports: {} };
    const run = file(consoleFor(print), processFor(print), require, module, module.exports, ...hooks);
    const prepare = withCodeErrors(() => findSolution(run(), module.exports, entry));
    if (!prepare) throw missingEntry(cStyleCode(code));
    return prepare;
  }

  function plain(): Solution {
    const prepare = load(wrapped);
    return (...input) => withCodeErrors(() => prepare()(...input));
  }

  function recorded(): RecordedSolution {
    const [sites, values] = [new Sites(), new JavaScriptValues()];
    const recorder = new Recorder(sites, values);
    const prepare = load(
      wrap(instrument(code, sites), wanted, [TRACE, TABLES]),
      recorder,
      new Tables(recorder, values),
    );
    const solution: Solution = (...input) => {
      const prepared = prepare();
      recorder.begin();
      return prepared(...input);
    };
    return { solution: (...input) => withCodeErrors(() => solution(...input)), trace: () => recorder.end() };
  }

  return Object.assign(plain, { recorded });
}
