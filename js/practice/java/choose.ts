// Chooses the method to judge, and says so if the judge would not have found it.

import {
  type Candidate,
  type Entry,
  JUDGE_CLASS,
  argumentsOf,
  chooseEntry,
  describeEntry,
  hasJudgeSignature,
} from "../pasted/entry";
import {
  cStyleCode,
  type Lines,
  enclosed,
  renamed,
  unusedName,
  withJudgeClass,
  withJudgeSignature,
  withPrefix,
} from "../pasted/mend";
import { header, signature } from "../signature";
import type { Assume } from "../solution";
import type { File, Node } from "./parse";
import { isClass } from "./translate/declare";

export interface JavaCandidate extends Candidate {
  node: Node;
  /** The classes that it is in, outermost first. */
  classes: Node[];
}

const nameOf = (node: Node): string => node.find("Definition")?.text ?? "";
const linesOf = (node: Node): Lines => [node.line, node.lastLine];

function methodsIn(node: Node, classes: Node[] = []): JavaCandidate[] {
  if (isClass(node)) return node.find("ClassBody")?.parts.flatMap((part) => methodsIn(part, [...classes, node])) ?? [];
  if (node.kind !== "MethodDeclaration") return [];
  const owner = classes.map(nameOf).join(".") || undefined;
  const parameters = node.get("FormalParameters").parts.map(nameOf);
  const uses = node.text.match(/[\w$]+(?=\s*\()/g) ?? [];
  return [{ owner, name: nameOf(node), parameters, line: node.get("Definition").line, uses, node, classes }];
}

/** Whether it could take the inputs and return a number. The translator checks the types themselves. */
function mayFit({ node }: JavaCandidate): boolean {
  const list = node.get("FormalParameters").parts;
  const isNumber = ({ type }: Node): boolean =>
    /\b(int|long|float|double|Integer|Long|Float|Double)(\s*\[\s*\])?$/.test(type.text);
  return (
    list.length === signature.parameters.length &&
    list.every(isNumber) &&
    (node.find("TypeParameters") !== undefined || isNumber(node))
  );
}

/** Adds the judge's class, which calls the method where it is. Any class that had its name gets another. */
function withAdapter(source: string, entry: Entry<JavaCandidate>, members: Node[]): string {
  const { name, classes } = entry.candidate;
  const isTaken = members.some((each) => isClass(each) && nameOf(each) === JUDGE_CLASS);
  const other = isTaken ? unusedName(source, "OtherSolution") : JUDGE_CLASS;
  const path: string[] = [];
  let instance = "";
  for (const each of classes) {
    path.push(nameOf(each) === JUDGE_CLASS ? other : nameOf(each));
    instance = instance && !each.has("static") ? `${instance}.new ${path.at(-1)}()` : `new ${path.join(".")}()`;
  }
  return `${renamed(source, cStyleCode, JUDGE_CLASS, other).trimEnd()}

class ${JUDGE_CLASS} {
    public ${header("double[]")} {
        return ${instance}.${name}(${argumentsOf(entry).join(", ")});
    }
}
`;
}

function mend(source: string, entry: Entry<JavaCandidate>, { members }: File, twins: Node[]): string | undefined {
  const { owner, node, classes } = entry.candidate;
  const lines = withPrefix(source, twins.map(linesOf), "// ").split("\n");
  // The call comes from outside the class.
  for (const { line } of [...classes, node].filter((each) => each.has("private")))
    lines[line - 1] = lines[line - 1]?.replace(/\bprivate\b/, "public") ?? "";
  const text = classes.length > 1 ? undefined : withJudgeSignature(lines.join("\n"), cStyleCode, entry);
  if (text === undefined) return owner && withAdapter(lines.join("\n"), entry, members);
  if (owner) return withJudgeClass(text, cStyleCode, owner);
  const range: Lines = [members[0]?.line ?? 1, members.at(-1)?.lastLine ?? 1];
  return enclosed(text, range, "    ", `class ${JUDGE_CLASS} {`, "}");
}

/** Returns the method, and the file without other attempts whose class has the same name. */
export function chooseMethod(source: string, file: File, assume?: Assume): [Entry<JavaCandidate> | undefined, File] {
  const methods = file.members.flatMap((member) => methodsIn(member));
  const named = methods.filter(({ name }) => name === signature.name);
  const entry = chooseEntry(named.length > 0 ? named.filter(mayFit) : methods);
  if (!entry) return [undefined, file];
  const { owner, classes } = entry.candidate;
  const [root] = classes;
  const twins = file.members.filter((each) => root && each !== root && isClass(each) && nameOf(each) === nameOf(root));
  const isAsJudged = owner === JUDGE_CLASS && twins.length === 0 && hasJudgeSignature(entry);
  if (!isAsJudged || entry.hasRivals)
    assume?.(describeEntry(entry, !owner), isAsJudged ? undefined : mend(source, entry, file, twins));
  return [entry, { ...file, members: file.members.filter((member) => !twins.includes(member)) }];
}
