import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { skipUnless } from "./skip.js";

const OWN = fileURLToPath(new URL("../cases", import.meta.url));
const PUBLISHED = process.env.KNIGHT_CASES ?? fileURLToPath(new URL("../../../shared/cases", import.meta.url));

const rowsOf = (path) =>
  readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** The rows of a file in tests/cases. */
export const cases = (name) => rowsOf(join(OWN, name));

/** The rows of a file of published answers, which are kept outside the repository. */
export const published = (name) => rowsOf(join(PUBLISHED, name));

/** The `skip` option for a test that needs published answers. */
export const skip = skipUnless(existsSync(PUBLISHED), `${PUBLISHED} is absent`);
