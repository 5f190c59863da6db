// "#exports" in the lite script.

import { say } from "../text.js";

export function startExport(): never {
  throw new Error(say("no_exports"));
}
