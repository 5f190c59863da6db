// Runs the drivers of the problems after the knight's. tests/browser/drivers.spec.js has the knight's.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { driverFor, verdictOnOutput } from "../support/judge.js";
import { FOLDERS, ours } from "../support/listings.js";
import { skipWithout } from "../support/skip.js";

for (const [language, tool, problems] of [
  ["rust", "rustc", Object.keys(FOLDERS)],
  ["java", "javac", ["1230", "576"]],
  ["python", "python3", ["1230"]],
  ["cpp", "g++", ["1230"]],
]) {
  test(`a driver in ${language} judges our solutions`, { skip: skipWithout(tool) }, (t) => {
    const cwd = mkdtempSync(join(tmpdir(), "driver-"));
    t.after(() => rmSync(cwd, { recursive: true }));
    for (const problem of problems) {
      const [file, command, program] = driverFor(problem, language, ours(problem, language));
      writeFileSync(join(cwd, file), program);
      const output = execFileSync("sh", ["-c", command.replace(/ -fsanitize\S+| -O1/g, "")], { cwd, encoding: "utf8" });
      assert.equal(verdictOnOutput(problem, output), "accepted");
      assert.equal(verdictOnOutput(problem, output.slice(0, 200)), "timeout");
      assert.equal(verdictOnOutput(problem, output.replace(/\S+;\s*$/, "7;")), "wrong");
    }
  });
}
