// The right solutions, in tests/solutions/PROBLEM/SHAPE/, and the inputs on which slips are compared with them.

import { readFileSync, readdirSync } from "node:fs";
import { extname, sep } from "node:path";

const LANGUAGES = { ".cpp": "cpp", ".java": "java", ".py": "python", ".js": "javascript", ".ts": "typescript" };
const folder = new URL("../../tests/solutions/", import.meta.url);
const inputs = (text) => text.split("; ").map((input) => input.split(" ").map(Number));

/**
 * `small` go from small to large, and the last is also `typed`. `large` are for a slip that gets all of those right.
 * `marked` is the percentage of slips that must get a line.
 */
export const PROBLEMS = {
  688: {
    small: inputs("1 0 0 0; 3 1 0 0; 3 2 0 0; 4 2 0 1; 5 3 1 2"),
    large: inputs("25 1 24 24; 3 100 0 0; 8 30 6 4"),
    typed: "5 3 1 2",
    marked: 80,
  },
  576: {
    small: inputs("1 1 0 0 0; 1 1 1 0 0; 2 2 2 0 0; 3 4 2 0 1; 4 3 3 3 2"),
    large: inputs("50 49 1 49 48; 4 4 24 1 2; 4 4 32 1 2; 1 50 50 0 49"),
    typed: "4 3 3 3 2",
    marked: 60,
  },
  1230: {
    small: inputs("0.4 0; 0.4 1; 0.4 0.7 1; 0.3 0.6 0.8 0.1 2"),
    large: inputs("0.9 0.1 1 0.6 0.25 0.7 0.45 7; 0.9 0.1 0 0.6 0.25 0.7 0.45 0.5 0.5 0.3 0.2 0.8 0.6 6"),
    typed: "[0.3, 0.6, 0.8, 0.1] 2",
    marked: 60,
  },
  837: {
    small: inputs("0 0 1; 1 1 2; 2 2 2; 7 4 5; 8 7 3"),
    large: inputs("10 1 10; 21 17 10; 60 5 3"),
    typed: "8 7 3",
    marked: 60,
  },
  808: { small: inputs("0; 1; 50; 110; 175"), large: inputs("260; 850"), typed: "175", marked: 60 },
};

export const SOLUTIONS = readdirSync(folder, { recursive: true })
  .filter((name) => extname(name) in LANGUAGES)
  .sort()
  .map((name) => {
    const [problem, shape] = name.split(sep);
    const code = readFileSync(new URL(name, folder), "utf8");
    // These are right, but too slow for the judge.
    const verdict = ["brute-force", "quadratic"].includes(shape) ? "timeout" : "accepted";
    return { name, problem, shape, language: LANGUAGES[extname(name)], code, verdict };
  });
