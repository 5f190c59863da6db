// TypeScript: JavaScript, once its types are stripped. They are not checked.

import { compileJavaScript } from "../javascript/index.js";
import { rewritten } from "../javascript/parse.js";
import type { Compile } from "../solution.js";

export const compileTypeScript: Compile = (source, print) => compileJavaScript(rewritten(source, "typescript"), print);
