// Chooses the function to judge, and says so if the judge would not have found it.

import {
  type Candidate,
  type Entry,
  JUDGE_CLASS,
  chooseEntry,
  describeEntry,
  hasJudgeSignature,
} from "../pasted/entry.js";
import { type Lines, pythonCode, enclosed, withJudgeClass, withJudgeSignature, withPrefix } from "../pasted/mend.js";
import { entryNames, entryPattern, parameterNames, signature } from "../signature.js";
import type { Assume } from "../solution.js";

/** What outline.py finds. */
export interface PythonCandidate extends Candidate {
  /** Later definitions that would replace its class. */
  shadows: Lines[];
  /** Whether it takes `self` although it is in no class. */
  isLoose?: boolean;
  /** The lines of all such functions, if nothing stands between them. */
  methods?: Lines;
}

const adapter = (): string => `class Solution:
    def ${signature.name}(self, ${parameterNames().join(", ")}):
        return ${signature.name}(${parameterNames().join(", ")})
`;

function mend(source: string, entry: Entry<PythonCandidate>): string | undefined {
  const { owner, shadows, isLoose, methods } = entry.candidate;
  const text = withJudgeSignature(withPrefix(source, shadows, "# "), pythonCode, entry);
  if (text === undefined) return undefined;
  if (owner) return withJudgeClass(text, pythonCode, owner);
  if (/^class\s+Solution\b/m.test(pythonCode(text))) return undefined;
  if (!isLoose) return `${text.trimEnd()}\n\n\n${adapter()}`;
  return methods && enclosed(text, methods, /^\t/m.test(text) ? "\t" : "    ", "class Solution:");
}

export function chooseFunction(
  source: string,
  all: PythonCandidate[],
  assume?: Assume,
): Entry<PythonCandidate> | undefined {
  const isNamed = ({ name }: Candidate): boolean => entryNames().includes(name);
  // A function beside the judge's own method is its helper, and no rival.
  const hasMethod = all.some((each) => each.owner === JUDGE_CLASS && isNamed(each));
  const entry = chooseEntry(all.filter(({ owner }) => owner || !hasMethod));
  if (!entry) return undefined;
  const { owner, shadows } = entry.candidate;
  // The name may be bound in a way that only running the code shows.
  if (!isNamed(entry.candidate) && entryPattern().test(pythonCode(source))) return undefined;
  const isAsJudged = owner === JUDGE_CLASS && shadows.length === 0 && hasJudgeSignature(entry);
  if (!isAsJudged || entry.hasRivals)
    assume?.(describeEntry(entry, !owner), isAsJudged ? undefined : mend(source, entry));
  return entry;
}
