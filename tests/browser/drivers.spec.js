// Takes each driver from the page, runs it on the real compiler, and pastes back what it prints.

import { execSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { listing, overwriting } from "../support/listings.js";
import { skipWithout } from "../support/skip.js";
import { openEditorIn, run, write } from "./support/learner.js";
import { expect, test } from "./support/widget.js";

/** Each language's compiler, and what makes a solution one that the page refuses. */
const LANGUAGES = {
  cpp: ["g++"],
  rust: ["rustc"],
  java: [
    "javac",
    (code) =>
      `package puzzles;\n${code.replace("double total = 0;", "double total = new java.util.BitSet().cardinality();")}`,
  ],
  python: ["python3", (code) => `import on_this_machine\n${code}`],
};

async function printedBy(page, folder) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "on_this_machine.py"), "");
  writeFileSync(
    join(folder, await page.locator("#try-file").textContent()),
    await page.locator("#try-driver").inputValue(),
  );
  return execSync(await page.locator("#try-command").textContent(), { cwd: folder, encoding: "utf8" });
}

/** Right solutions that use what the judge supplies, in a form that the judge would refuse. */
const WITH_JUDGE_LIBRARY = {
  rust: (code) => code,
  cpp: (code) =>
    code.replace(
      "double total = 0;",
      "double total = 0; assert(n < INT_MAX)； stack<int> s; stringstream t; t << setprecision(3); set<int>().contains(0); new int;",
    ),
  java: (code) =>
    `import javafx.util.Pair;\n${code}`
      .replace("class Solution", "public class Knight")
      .replace("double total = 0;", "double total = new Pair<>(BigDecimal.ZERO, n).getKey().doubleValue();"),
  python: (code) =>
    `import on_this_machine\n${code}\nassert bisect_left([], 0) == mul(0, mean([1])) == len(deepcopy(digits)) - 10`,
};

for (const [language, [compiler, refused]] of Object.entries(LANGUAGES)) {
  test(
    `${language}: a driver takes code as it was pasted, and its output is judged, even when it is cut short`,
    { tag: "@slow" },
    async ({ page }, info) => {
      test.skip(Boolean(skipWithout(compiler)), `${compiler} is absent`);
      test.slow();
      await openEditorIn(page, language);
      const [result, box] = [page.locator("#try-result"), page.locator("#try-output")];
      const outputOf = async (code) => {
        await (refused ? run(page, code, "unsupported") : write(page, code));
        return printedBy(page, info.outputPath());
      };
      const code = WITH_JUDGE_LIBRARY[language](listing(language));
      expect(code).toMatch(/INT_MAX|BigDecimal|bisect_left|impl Solution/);
      const right = await outputOf(`\`\`\`\n${code}\n\`\`\``);
      await box.fill(right);
      await expect(result).toHaveAttribute("data-verdict", "accepted");
      await box.fill(right.slice(0, 2001));
      await expect(result).toContainText("the output stops early");
      await box.fill(right.slice(2001));
      await expect(result).toContainText("an earlier part of the output is missing");
      await box.fill("error: expected ';'");
      await expect(result).toContainText("No line of this is the driver's");

      const wrong = await outputOf(refused?.(overwriting(language)) ?? overwriting(language));
      await box.fill(wrong.slice(0, wrong.length / 2).replaceAll("\n", "\r\n"));
      await expect(result.locator('[data-suspect="overwrite"]')).toBeVisible();
      await expect(page.locator("#try-board")).toBeVisible();
      await expect(page.locator("#try-trace")).toBeHidden();
    },
  );
}
