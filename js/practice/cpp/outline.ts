// Finds the classes and functions of a C++ file by matching its braces, which macros disturb less than a parser.

import type { Candidate } from "../pasted/entry.js";
import { type Lines, blanked } from "../pasted/mend.js";
import { DIRECTIVE, cppCode } from "./lexer.js";

export interface CppFunction extends Candidate {
  lines: Lines;
  /** The class that it is in. Its `owner` has any namespaces too. */
  inside?: CppClass;
}

export interface CppClass {
  /** With any namespaces and outer classes, joined by dots. */
  path: string;
  lines: Lines;
}

export interface Outline {
  functions: CppFunction[];
  classes: CppClass[];
}

const DISABLED = /^[ \t]*#\s*if\s+0\b[^]*?^[ \t]*#\s*(else|endif)/gm;
const SCOPE = /\b(class|struct|namespace)\s*(\w*)\s*(final\s*)?(:[^()]*)?$/;
const FUNCTION = /(?:(\w+)\s*::\s*)?(\w+)\s*\(([^()]*)\)\s*(const\s*)?(noexcept\s*)?(->[^()]*)?$/;

function closingBrace(code: string, opening: number): number {
  for (let offset = opening, depth = 0; offset < code.length; offset++) {
    if (code[offset] === "{") depth++;
    else if (code[offset] === "}" && --depth === 0) return offset;
  }
  return code.length;
}

export function outline(source: string): Outline {
  const code = [DISABLED, DIRECTIVE].reduce(blanked, cppCode(source));
  const lineAt = (offset: number): number => code.slice(0, offset).split("\n").length;
  const found: Outline = { functions: [], classes: [] };

  function scan(from: number, to: number, path: string[], inside?: CppClass): void {
    for (let opening; (opening = code.indexOf("{", from)) >= 0 && opening < to;) {
      const closing = closingBrace(code, opening);
      const head = code
        .slice(from, opening)
        .replace(/^[^]*;/, "")
        .trimStart();
      const lines: Lines = [lineAt(opening - head.length), lineAt(closing)];
      const [scope, header] = [SCOPE.exec(head), FUNCTION.exec(head)];
      if (header) {
        const [text, qualifier, name = "", list = ""] = header;
        const owner = [...path, qualifier].filter(Boolean).join(".") || undefined;
        const parameters = list.split(",").flatMap((each) => /(\w+)\s*(=.*)?$/.exec(each.trim())?.[1] ?? []);
        const uses = code.slice(opening, closing).match(/\w+(?=\s*\()/g) ?? [];
        const home = qualifier ? found.classes.find((each) => each.path === owner) : inside;
        found.functions.push({
          owner,
          name,
          parameters,
          uses,
          line: lineAt(opening - text.length),
          lines,
          inside: home,
        });
      } else if (scope) {
        const inner = [...path, scope[2] ?? ""].filter(Boolean);
        const type = scope[1] === "namespace" ? undefined : { path: inner.join("."), lines };
        if (type) found.classes.push(type);
        scan(opening + 1, closing, inner, type);
      }
      from = closing + 1;
    }
  }
  scan(0, code.length, []);
  return found;
}
