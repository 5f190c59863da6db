// C++ in the page. It is one test, since each page takes seconds to start the compiler.

import { WITH_BODY, listing } from "../support/listings.js";
import { markedLines, openEditorIn, run } from "./support/learner.js";
import { expect, test } from "./support/widget.js";

test(
  "C++ is judged as it was pasted, and each failure has its cause and its line",
  { tag: "@slow" },
  async ({ page }) => {
    test.slow();
    await openEditorIn(page, "cpp");
    const pasted = `\`\`\`cpp\n${listing("cpp", "memo").replace("class Solution", "class Knight").replace(";", "；")}\`\`\``;
    await run(page, pasted, "accepted");
    await expect(page.locator("#try-assumed")).toContainText("Knight.knightProbability");

    for (const [body, verdict, words] of [
      ["return total;", "error", "Line 3: use of undeclared identifier 'total'"],
      ["return vector<double>(n)[n];", "error", "Line 3: Index 4 is out of bounds for its vector, of size 4."],
      ["return knightProbability(n, k, row, column) / 8;", "error", "Line 3: Stack overflow"],
    ]) {
      const result = await run(page, WITH_BODY.cpp(body), verdict);
      await expect(result).toContainText(words);
      expect(await markedLines(result)).toEqual([3]);
    }

    await run(page, WITH_BODY.cpp("throw 1;"), "unsupported");
    await expect(page.locator("#try-driver")).toBeVisible();
  },
);
