// Seeds slips into right solutions, and prints how often the page marks a fair line. docs/performance.md has the method.

import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { complaintsAbout, measureCase, measureSeeded } from "./measure.js";
import { falseCausesOf, tally, totals } from "./score.js";
import { PROBLEMS, SOLUTIONS } from "./solutions.js";

const { values: options } = parseArgs({
  options: {
    seed: { type: "string", default: "1" },
    count: { type: "string", default: "140" },
    problem: { type: "string" },
    language: { type: "string" },
    cases: { type: "string" },
    save: { type: "string" },
    "skip-right": { type: "boolean" },
  },
});

function refuse(message) {
  console.error(message);
  process.exit(2);
}

const known = [...new Set(SOLUTIONS.map(({ language }) => language))];
const languages = options.language?.split(",") ?? known;
if (!languages.every((name) => known.includes(name))) refuse(`--language takes any of ${known}.`);
if (!/^\d+$/.test(options.count)) refuse(`--count takes a whole number, not "${options.count}".`);
const problems = options.problem?.split(",") ?? Object.keys(PROBLEMS);
if (!problems.every((number) => number in PROBLEMS)) refuse(`--problem takes any of ${Object.keys(PROBLEMS)}.`);
const isWanted = ({ language, problem = "688" }) => languages.includes(language) && problems.includes(problem);
const solutions = SOLUTIONS.filter(isWanted);
// Read first, since it may be the file that is saved to.
const cases =
  options.cases &&
  readFileSync(options.cases, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

function fail(message) {
  console.log(message);
  process.exitCode = 1;
}

async function* measure(number) {
  const isOfIt = ({ problem = "688" }) => problem === number;
  if (cases) for (const slip of cases.filter(isWanted).filter(isOfIt)) yield measureCase(slip);
  else yield* measureSeeded(solutions.filter(isOfIt), options.seed, Number(options.count));
}

function printBy(field, outcomes) {
  const groups = [...new Set(outcomes.map((outcome) => outcome[field]))].filter(Boolean).sort();
  const row = (name, cells) => console.log(name.padEnd(18) + cells.map((cell) => `${cell}`.padStart(8)).join(""));
  if (groups.length > 0) row(`\nBy ${field}`.padEnd(19), ["slips", "marked", "fair"]);
  for (const group of groups) {
    const { slips, marked, fair } = tally(outcomes.filter((outcome) => outcome[field] === group));
    row(group, [slips, marked, fair]);
  }
}

if (!cases && !options["skip-right"]) {
  let clean = 0;
  for (const solution of solutions) {
    const complaints = await complaintsAbout(solution);
    complaints.forEach((complaint) => fail(complaint));
    if (complaints.length === 0) clean++;
  }
  console.log(`${clean} of ${solutions.length} right solutions pass Run and Step with no line marked.`);
}

if (options.save) writeFileSync(options.save, "");
for (const problem of problems) {
  const [outcomes, start] = [[], performance.now()];
  for await (const outcome of measure(problem)) {
    outcomes.push(outcome);
    if (options.save) appendFileSync(options.save, `${JSON.stringify(outcome)}\n`);
    for (const cause of falseCausesOf(outcome)) console.log(`False cause, ${cause}: ${outcome.name}`);
    for (const claim of outcome.falseClaims) fail(`False claim, ${outcome.name}: ${claim}`);
  }
  if (outcomes.length === 0 && (cases || options.count === "0")) continue;
  console.log(`\nProblem ${problem}: ${outcomes.length} slips in ${((performance.now() - start) / 1000).toFixed(0)} s`);
  for (const field of ["language", "shape", "kind"]) printBy(field, outcomes);
  console.log();
  for (const { what, figure, target, holds } of totals(outcomes, PROBLEMS[problem].marked)) {
    console.log(`${what.padEnd(40)}${figure.padEnd(22)}${target ? `${target} ${holds ? "ok" : "MISSED"}` : ""}`);
    if (!holds) process.exitCode = 1;
  }
}
