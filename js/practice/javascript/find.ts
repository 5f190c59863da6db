// Finds the learner's function among a file's top-level names and exports.

import type { Entry } from "../pasted/entry.js";
import { entryNames } from "../signature.js";
import type { Solution } from "../solution.js";
import type { ScriptCandidate } from "./choose.js";

export type Names = Record<string, unknown>;

function functionIn(owner: unknown): Solution | undefined {
  const found = entryNames()
    .map((name) => (owner as Names | undefined)?.[name])
    .find((value) => typeof value === "function");
  return found?.bind(owner) as Solution | undefined;
}

/** Gives the function for one call. For a method, that makes a new instance of its class, as LeetCode does. */
export type Prepare = () => Solution;

const always = (solution: Solution | undefined): Prepare | undefined => solution && (() => solution);

function methodOf(Class: unknown): Prepare | undefined {
  if (typeof Class !== "function") return undefined;
  const method = (): Solution | undefined => functionIn(Reflect.construct(Class, []));
  return method() && (method as Prepare);
}

function mainExport(exported: unknown): Prepare | undefined {
  const main = (exported as Names | undefined)?.default ?? exported;
  if (typeof main !== "function") return always(functionIn(main));
  return /^class\b/.test(String(main)) ? methodOf(main) : always(main as Solution);
}

function chosen(topLevel: Names, { candidate, order }: Entry<ScriptCandidate>): Prepare | undefined {
  const { owner, name, isStatic } = candidate;
  if (!owner && typeof topLevel[name] !== "function") return undefined;
  return () => {
    const holder = owner ? topLevel[owner] : topLevel;
    const self = (owner && !isStatic ? Reflect.construct(holder as new () => Names, []) : holder) as Names;
    const method = self[name] as Solution;
    return (...input) =>
      Reflect.apply(
        method,
        self,
        order.map((role) => input[role]),
      );
  };
}

export function findSolution(topLevel: Names, exported: unknown, entry?: Entry<ScriptCandidate>): Prepare | undefined {
  return (
    (entry && chosen(topLevel, entry)) ??
    always(functionIn(topLevel) ?? functionIn(topLevel.Solution)) ??
    methodOf(topLevel.Solution) ??
    always(functionIn(exported)) ??
    mainExport(exported)
  );
}
