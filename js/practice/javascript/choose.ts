// Chooses the function to judge, and says so if the judge would not have found it.

import type { AnyNode } from "acorn";
import {
  type Candidate,
  type Entry,
  argumentsOf,
  chooseEntry,
  describeEntry,
  hasJudgeSignature,
} from "../pasted/entry.js";
import { cStyleCode, enclosed, withJudgeSignature } from "../pasted/mend.js";
import { entryNames, entryPattern, parameterNames, signature } from "../signature.js";
import type { Assume } from "../solution.js";
import type { Script } from "./parse.js";
import { subtree } from "./tree.js";

export interface ScriptCandidate extends Candidate {
  isStatic: boolean;
}

/** Code that names its solution in another way, which `findSolution` follows when it has run. */
const namesItsSolution = (code: string): boolean =>
  entryPattern().test(code) || /\bexports\.\s*default\b|\bmodule\.exports\s*=/.test(code);

function candidatesIn({ text, tree }: Script): ScriptCandidate[] {
  function candidate(id: AnyNode | null, value?: AnyNode | null, owner?: string, isStatic = false): ScriptCandidate[] {
    if (id?.type !== "Identifier" || !value) return [];
    const parameters =
      "params" in value ? value.params.map((each) => (each.type === "Identifier" ? each.name : "")) : [];
    const uses = subtree(value).flatMap((node) => (node.type === "Identifier" ? [node.name] : []));
    return [{ owner, name: id.name, parameters, uses, isStatic, line: text.slice(0, id.start).split("\n").length }];
  }
  const statements: AnyNode[] = tree.body;
  // Declared functions are hoisted, so a variable of the same name replaces them wherever it stands.
  const functions = statements.flatMap((node) => (node.type === "FunctionDeclaration" ? candidate(node.id, node) : []));
  const others = statements.flatMap((node) => {
    if (node.type === "VariableDeclaration") return node.declarations.flatMap(({ id, init }) => candidate(id, init));
    if (node.type !== "ClassDeclaration") return [];
    return node.body.body.flatMap((member) =>
      member.type === "StaticBlock" ? [] : candidate(member.key, member.value, node.id?.name, member.static),
    );
  });
  const all = [...functions, ...others];
  const topLevel = all.filter(({ owner, name }) => !owner && entryNames().includes(name));
  return topLevel.length > 0 ? topLevel : all;
}

function mend(source: string, entry: Entry<ScriptCandidate>): string | undefined {
  const { owner, name, isStatic } = entry.candidate;
  if (!owner) return withJudgeSignature(source, cStyleCode, entry);
  const call = `${isStatic ? owner : `new ${owner}()`}.${name}(${argumentsOf(entry).join(", ")})`;
  return `${source.trimEnd()}\n\nvar ${signature.name} = (${parameterNames().join(", ")}) => ${call};\n`;
}

/** Parses `source` and chooses its entry. Methods that were copied without their class are given one. */
export function chooseFunction(
  source: string,
  parse: (source: string) => Script,
  assume?: Assume,
): [Entry<ScriptCandidate> | undefined, Script] {
  let [script, whole]: [Script | undefined, string] = [undefined, source];
  try {
    script = parse(source);
  } catch (error) {
    if (!new RegExp(String.raw`^\s*((public|static)\s+)*${signature.name}\s*\(.*\{`, "m").test(cStyleCode(source)))
      throw error;
    try {
      script = parse(`class Solution {${source}\n}`);
    } catch {
      throw error;
    }
    whole = enclosed(source.trimEnd(), [1, source.trimEnd().split("\n").length], "    ", "class Solution {", "}");
  }
  const entry = chooseEntry(candidatesIn(script));
  if (!entry) return [undefined, script];
  const { owner, name } = entry.candidate;
  if (!entryNames().includes(name) && namesItsSolution(cStyleCode(script.text))) return [undefined, script];
  const isAsJudged = !owner && hasJudgeSignature(entry);
  if (!isAsJudged || entry.hasRivals) assume?.(describeEntry(entry), isAsJudged ? undefined : mend(whole, entry));
  return [entry, script];
}
