// Seeds slips into right solutions, and prints how often the page marks a fair line. docs/performance.md has the method.

import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { complaintsAbout, measureCase, measureSeeded } from "./measure.js";
import { falseCausesOf, tally, totals } from "./score.js";
import { SOLUTIONS } from "./solutions.js";

const { values: options } = parseArgs({
  options: {
    seed: { type: "string", default: "1" },
    count: { type: "string", default: "280" },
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
const isWanted = ({ language }) => languages.includes(language);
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

async function* measureCases() {
  for (const slip of cases.filter(isWanted)) yield measureCase(slip);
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
const outcomes = [];
const start = performance.now();
for await (const outcome of cases ? measureCases() : measureSeeded(solutions, options.seed, Number(options.count))) {
  outcomes.push(outcome);
  if (options.save) appendFileSync(options.save, `${JSON.stringify(outcome)}\n`);
  for (const cause of falseCausesOf(outcome)) console.log(`False cause, ${cause}: ${outcome.name}`);
  for (const claim of outcome.falseClaims) fail(`False claim, ${outcome.name}: ${claim}`);
}

if (outcomes.length > 0 || cases || Number(options.count) > 0) {
  for (const field of ["language", "shape", "kind"]) printBy(field, outcomes);
  console.log(`\n${outcomes.length} slips in ${((performance.now() - start) / 1000).toFixed(0)} s`);
  for (const { what, figure, target, holds } of totals(outcomes)) {
    console.log(`${what.padEnd(40)}${figure.padEnd(22)}${target ? `${target} ${holds ? "ok" : "MISSED"}` : ""}`);
    if (!holds) process.exitCode = 1;
  }
}
