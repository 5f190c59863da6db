// `long` and `size_t` have 64 bits on the judge and 32 in WebAssembly, so they are rewritten as types that have 64.

import { DIRECTIVE, cppCode, lex } from "./lexer.js";

/** A run of the words that may stand beside `long` in a type. */
const TYPE = /(?<![\p{L}\w$])(?:(?:long|double|unsigned|signed|int|const)(?![\p{L}\w$])[\s\\]*)+/gu;
const LONG_LITERAL = /^(0x[\da-f']+|0b[01']+|[\d']+)(ul|lu|l)$/i;
const LONG_FORMAT = /(%[-+ #\d.*]*)l([diuxXo])/g;
const ORDINARY_STRING = /^(u8|[uUL])?"/;

/** The offset of each `long` that is not part of `long long` or `long double`. */
function loneLongs(source: string): number[] {
  // A type does not run on from a directive into the next line.
  const code = cppCode(source).replace(DIRECTIVE, (directive) => directive.replace(/\n$/, ";"));
  return [...code.matchAll(TYPE)].flatMap(({ 0: type, index }) =>
    type.match(/long|double/g)?.join() === "long" ? [index + type.indexOf("long")] : [],
  );
}

export function widened(source: string): string {
  const longs = new Set(loneLongs(source));
  const texts = lex(source).map(({ text, start }) => {
    if (longs.has(start)) return "long long";
    if (ORDINARY_STRING.test(text)) return text.replace(LONG_FORMAT, "$1ll$2");
    return LONG_LITERAL.test(text) ? text.replace(/l(?=u?$)/i, "$&$&") : text;
  });
  return texts.join("");
}

export const withWideSizes = (source: string): string =>
  lex(source)
    .map(({ text }) => (text === "size_t" ? "uint64_t" : text))
    .join("");
