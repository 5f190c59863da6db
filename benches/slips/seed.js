// Draws slips at random: a kind, then a language, a solution, one of the kind's rules, and last a site.

import { createHash } from "node:crypto";
import { KINDS } from "./kinds.js";

/** C++ takes seconds to compile, so it gets few. */
const SHARES = { java: 6, python: 6, javascript: 4, typescript: 3, cpp: 1 };
/** How many edits are tried for one slip, since some do not compile and some do no harm. */
const TRIES = 8;

/** Picks from lists. Each slip has its own sequence, so one that is dropped does not change the others. */
function picker(...seed) {
  let draws = 0;
  return (list) => list[createHash("sha256").update(`${seed},${draws++}`).digest().readUInt32BE() % list.length];
}

/** For each of a kind's rules that applies to a solution, its edits. */
export function editsOf(kind, { code }) {
  const lines = code.split("\n");
  return KINDS[kind].rules
    .map((rule) => rule(lines).filter((edit) => edit.lines.join("\n") !== code))
    .filter((edits) => edits.length > 0);
}

/** Candidates for the slip with this index, all of one kind. The kinds take turns. */
export function* candidates(solutions, seed, index) {
  const pick = picker(seed, index);
  const kinds = Object.keys(KINDS);
  const kind = kinds[index % kinds.length];
  const open = solutions.map((right) => ({ right, rules: editsOf(kind, right) })).filter(({ rules }) => rules.length);
  const languages = [...new Set(open.map(({ right }) => right.language))];
  for (let tries = 0; tries < TRIES && open.length > 0; tries++) {
    const language = pick(languages.flatMap((name) => Array(SHARES[name]).fill(name)));
    const { right, rules } = pick(open.filter(({ right }) => right.language === language));
    const { lines, typed, origins, moved } = pick(pick(rules));
    const fromOne = (indices) => indices.map((at) => at + 1);
    yield {
      right,
      kind,
      code: lines.join("\n"),
      typed: fromOne(typed),
      origins: fromOne(origins),
      moved: fromOne(moved),
    };
  }
}
