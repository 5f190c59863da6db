import { readFileSync } from "node:fs";

const FILES = {
  java: "Solution.java",
  python: "solution.py",
  cpp: "solution.cpp",
  javascript: "solution.js",
  rust: "solution.rs",
};

/** One of the lesson's right solutions. */
export const listing = (language, approach = "two-grids") =>
  readFileSync(new URL(`../../src/views/code/listings/${approach}/${FILES[language]}`, import.meta.url), "utf8");

/** The two grids with `=` for `+=`. */
export const overwriting = (language) => listing(language).replace(/\] \+= /, "] = ");

/** A solution with this body, which starts on its third line. */
export const WITH_BODY = {
  java: (body) =>
    `class Solution {\n  public double knightProbability(int n, int k, int row, int column) {\n    ${body}\n  }\n}\n`,
  cpp: (body) =>
    `class Solution { public:\n  double knightProbability(int n, int k, int row, int column) {\n    ${body}\n  }\n};\n`,
  python: (body) => `class Solution:\n    def knightProbability(self, n, k, row, column):\n        ${body}\n`,
  javascript: (body) => `\nfunction knightProbability(n, k, row, column) {\n  ${body}\n}\n`,
  typescript: (body) =>
    `type Chance = number;\nexport function knightProbability(n: number, k: number, row: number, column: number): Chance {\n  ${body}\n}\n`,
};

/** The problems after the knight's. */
export const FOLDERS = { 576: "boundary", 1230: "coins", 837: "new_21", 808: "soup" };

/** The solution that the box offers. */
export const ours = (problem, language) =>
  readFileSync(
    new URL(`../../src/practice/exercises/${FOLDERS[problem]}/listings/${FILES[language]}`, import.meta.url),
    "utf8",
  );
