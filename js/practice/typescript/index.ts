// Runs the learner's TypeScript by stripping its types, without checking them. As on the judge, it is strict.

import { compileScript } from "../javascript/index.js";
import { parseScript, transpile } from "../javascript/parse.js";
import type { Compile } from "../solution.js";

export const compileTypeScript: Compile = (source, print, assume) =>
  compileScript(source, (text) => parseScript(`"use strict";${transpile(text, "typescript")}`), print, assume);
