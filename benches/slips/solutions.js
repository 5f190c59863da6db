// The right solutions, in tests/solutions/PROBLEM/SHAPE/.

import { readFileSync, readdirSync } from "node:fs";
import { dirname, extname } from "node:path";

const LANGUAGES = { ".cpp": "cpp", ".java": "java", ".py": "python", ".js": "javascript", ".ts": "typescript" };
const folder = new URL("../../tests/solutions/688/", import.meta.url);

/** Slips are compared with the right solution on these, from small to large. */
export const INPUTS = [
  [1, 0, 0, 0],
  [3, 1, 0, 0],
  [3, 2, 0, 0],
  [4, 2, 0, 1],
  [5, 3, 1, 2],
];
/** For a slip that gets all of those right. */
export const LARGE_INPUTS = [
  [25, 1, 24, 24],
  [3, 100, 0, 0],
  [8, 30, 6, 4],
];

export const SOLUTIONS = readdirSync(folder, { recursive: true })
  .filter((name) => extname(name) in LANGUAGES)
  .sort()
  .map((name) => ({
    name,
    language: LANGUAGES[extname(name)],
    shape: dirname(name),
    code: readFileSync(new URL(name, folder), "utf8"),
    // Brute force is right, but too slow for the larger tests.
    verdict: dirname(name) === "brute-force" ? "timeout" : "accepted",
  }));
