// Chooses the function to judge, and says so if the judge would not have found it.

import { localize } from "../i18n.js";
import {
  type Entry,
  JUDGE_CLASS,
  argumentsOf,
  chooseEntry,
  describeEntry,
  hasJudgeSignature,
  judgeOrder,
} from "../pasted/entry.js";
import { type Lines, withJudgeClass, withJudgeSignature, withPrefix } from "../pasted/mend.js";
import { header, signature } from "../signature.js";
import type { Assume } from "../solution.js";
import type { Unit } from "./build.js";
import { cppCode } from "./lexer.js";
import { type CppFunction, outline } from "./outline.js";

export interface Reading {
  unit: Unit;
  /** The line of the function that is called, if it was found. */
  line?: number;
  assumptions: Parameters<Assume>[];
}

const commentedOut = (source: string, ranges: Lines[]): string => withPrefix(source, ranges, "// ");
const overlap = ([first, last]: Lines, other: Lines): boolean => first <= other[1] && other[0] <= last;
const qualifiedName = (...names: (string | undefined)[]): string =>
  names.filter(Boolean).join(".").replaceAll(".", "::");

/** Adds the judge's class, which calls the function. That leaves globals and other callers as they are. */
function withAdapter(source: string, entry: Entry<CppFunction>): string {
  const { owner, name, inside } = entry.candidate;
  const callee = inside ? `${qualifiedName(owner)}().${name}` : `::${qualifiedName(owner, name)}`;
  return `${source.trimEnd()}

class ${JUDGE_CLASS} {
public:
    ${header("vector<double>&")} {
        return ${callee}(${argumentsOf(entry).join(", ")});
    }
};
`;
}

function mend(source: string, entry: Entry<CppFunction>, hasJudgeClass: boolean): string | undefined {
  const { owner = "", inside } = entry.candidate;
  if (!inside || owner.includes(".")) return hasJudgeClass ? undefined : withAdapter(source, entry);
  const text = withJudgeSignature(source, cppCode, entry);
  return text && withJudgeClass(text, cppCode, owner);
}

/** Methods that were copied without their class may call one that is declared later, as only methods can. */
function asMethods(source: string, entry: Entry<CppFunction>, functions: CppFunction[]): Reading {
  const lines = source.split("\n");
  const first =
    lines.findLastIndex(
      (text, index) => index < entry.candidate.line && /^\s*(#\s*include|using namespace)\b/.test(text),
    ) + 1;
  const last = functions.at(-1)?.lines[1] ?? lines.length;
  const [before, body, after] = [lines.slice(0, first), lines.slice(first, last), lines.slice(last)];
  const enclosed = (gap: string): string =>
    [...before, `struct ${JUDGE_CLASS} {${gap}${body.join("\n")}${gap}};`, ...after].join("\n");
  const { name, line } = entry.candidate;
  return {
    unit: { source: enclosed(" "), callee: { owner: JUDGE_CLASS, name, order: entry.order } },
    line,
    assumptions: [[describeEntry(entry, true), withJudgeSignature(enclosed("\n"), cppCode, entry)]],
  };
}

/** The ways to read the code, likeliest first. */
export function readingsOf(draft: string): Reading[] {
  const { functions, classes } = outline(draft);
  const named = functions.filter(({ name }) => name === signature.name);
  const entry = chooseEntry(
    named.length > 0 ? named.filter(({ parameters }) => parameters.length === signature.parameters.length) : functions,
  );
  // The compiler may yet find it, or else says what is wrong.
  if (!entry)
    return [
      {
        unit: { source: draft, callee: { owner: JUDGE_CLASS, name: signature.name, order: judgeOrder() } },
        assumptions: [],
      },
    ];

  const { owner, name, line, lines, inside } = entry.candidate;
  const isApart = (other: { lines: Lines }): boolean => !overlap(other.lines, inside?.lines ?? lines);
  const twins = classes.filter((other) => other.path === inside?.path && isApart(other));
  const main = functions.find((other) => other.name === "main" && !other.owner && isApart(other));
  const source = commentedOut(
    draft,
    [...twins, ...(main ? [main] : [])].map((each) => each.lines),
  );

  const skipped: Reading["assumptions"] = main ? [[localize("cpp", "main_skipped", { line: main.line }), source]] : [];
  const assumptions = [...skipped];
  const isAsJudged = owner === JUDGE_CLASS && twins.length === 0 && hasJudgeSignature(entry);
  if (!isAsJudged || entry.hasRivals) {
    const hasJudgeClass = classes.some(({ path }) => path === JUDGE_CLASS);
    assumptions.push([describeEntry(entry, !owner), isAsJudged ? undefined : mend(source, entry, hasJudgeClass)]);
  }
  const callee = inside ? { owner: qualifiedName(owner), name } : { name: qualifiedName(owner, name) };
  const readings: Reading[] = [{ unit: { source, callee: { ...callee, order: entry.order } }, line, assumptions }];
  if (!owner) {
    const other = asMethods(
      source,
      entry,
      functions.filter((each) => each !== main),
    );
    readings.push({ ...other, assumptions: [...skipped, ...other.assumptions] });
  }
  return readings;
}
