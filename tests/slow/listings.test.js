// Compiles and runs every listing, as a judge would, against the solver.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import init, { knightProbability, solve } from "../support/package.js";
import { skipWithout } from "../support/skip.js";

await init();

const short = [
  [3, 2, 0, 0],
  [1, 0, 0, 0],
  [1, 1, 0, 0],
  [3, 1, 1, 1],
  [2, 3, 1, 0],
  [5, 4, 1, 2],
  [8, 6, 7, 3],
];
const long = [
  [8, 30, 6, 4],
  [8, 100, 0, 0],
  [25, 100, 12, 12],
];

// Each gets the listing and the inputs, and gives the files to write and the commands to run.
const LANGUAGES = {
  "Solution.java": (code, each) => [
    {
      // The first class is the one that runs, and the imports must come before it.
      "Main.java": code.replace(
        "class Solution",
        `public class Main { public static void main(String[] a) { ${each((args) => `System.out.println(new Solution().knightProbability(${args}));`)} } }\n$&`,
      ),
    },
    ["java", "Main.java"],
  ],
  "solution.py": (code, each) => [
    { "main.py": `${code}\n${each((args) => `print(Solution().knightProbability(${args}))`)}` },
    ["python3", "main.py"],
  ],
  "solution.cpp": (code, each) => [
    {
      "main.cpp": `${code}\n#include <cstdio>\nint main() { ${each((args) => `std::printf("%.17g\\n", Solution().knightProbability(${args}));`)} }`,
    },
    ["g++", "-std=c++17", "-Wall", "-Werror", "main.cpp", "-o", "main"],
    ["./main"],
  ],
  "solution.js": (code, each) => [
    { "main.cjs": `${code}\n${each((args) => `console.log(String(knightProbability(${args})));`)}` },
    [process.execPath, "main.cjs"],
  ],
  "solution.rs": (code, each) => [
    {
      "main.rs": `${code}\nstruct Solution;\nfn main() { ${each((args) => `println!("{}", Solution::knight_probability(${args}));`)} }`,
    },
    ["clippy-driver", "--edition=2021", "-Dwarnings", "main.rs"],
    ["./main"],
  ],
};

const COMPILERS = {
  "Solution.java": "javac",
  "solution.py": "python3",
  "solution.cpp": "g++",
  "solution.rs": "clippy-driver",
};

for (const approach of ["brute-force", "memo", "bottom-up", "rolling", "two-grids"]) {
  for (const [file, harness] of Object.entries(LANGUAGES)) {
    test(`${approach}/${file}`, { skip: file in COMPILERS && skipWithout(COMPILERS[file]) }, (t) => {
      const inputs = approach === "brute-force" ? short : [...short, ...long];
      const code = readFileSync(new URL(`../../src/views/code/listings/${approach}/${file}`, import.meta.url), "utf8");
      const jumps = /JUMPS.*?= *([^;]*?)(;|\n\n)/s.exec(code)[1].match(/-?\d/g);
      assert.equal(jumps.join(" "), "1 2 2 1 2 -1 1 -2 -1 -2 -2 -1 -2 1 -1 2");

      const cwd = mkdtempSync(join(tmpdir(), "listing-"));
      t.after(() => rmSync(cwd, { recursive: true }));
      const [files, ...commands] = harness(code, (print) => inputs.map(print).join("\n"));
      for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
      const printed = commands
        .map(([program, ...args]) => execFileSync(program, args, { cwd, encoding: "utf8" }))
        .at(-1);
      const answers = printed.trim().split("\n").map(Number);
      inputs.forEach((input, index) => {
        const expected = knightProbability(...input);
        assert.ok(Math.abs(answers[index] - expected) <= 1e-12 * expected, `${input}: ${answers[index]}`);
      });
    });
  }
}

/** What the Python under one of the lesson's headings gives for an expression. */
function runSnippet(heading, expression) {
  const page = readFileSync(new URL("../../index.html", import.meta.url), "utf8");
  const code = /<pre class="listing">(.*?)<\/pre>/s.exec(page.slice(page.indexOf(`id="${heading}"`)))[1];
  const program = ["from functools import cache", code.replaceAll("&lt;", "<"), `print(${expression})`];
  return Number(execFileSync("python3", ["-c", program.join("\n")], { encoding: "utf8" }));
}

const squares = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => [0, from + index]);

test("the listing for gambler's ruin", { skip: skipWithout("python3") }, () => {
  const piece = [...squares(-1, -1), ...squares(1, 1)];
  const game = { board: [1, 9], row: 0, column: 3, piece, weights: [3, 2], holes: [[0, 0]], goals: [[0, 8]] };
  for (const k of [5, 60])
    assert.ok(
      Math.abs(runSnippet("ruin", `p(3, ${k})`) - solve({ ...game, k }, "two-grids").reached) < 1e-14,
      `k = ${k}`,
    );
});
