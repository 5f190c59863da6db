// Splits C++ into lexemes. It accepts any text, since it runs before the compiler has checked the code.

export interface Lexeme {
  /** A `literal` is a string or a character. A `token` is a name, a number or a punctuator, even in a directive. */
  readonly kind: "space" | "comment" | "literal" | "token";
  readonly text: string;
  readonly start: number;
}

const SPACE = /\s|\\\r?\n/u;
const COMMENT = /\/\/(?:\\\r?\n|.)*|\/\*[^]*?\*\//u;
const RAW_STRING = /R"(?<delimiter>[^\s()\\]{0,16})\([^]*?\)\k<delimiter>"/u;
const QUOTED = /"(?:\\\r?[^]|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/u;
/** It takes in the separators of `1'000'000`, which would otherwise open a character. */
const NUMBER = /\.?\d(?:[eEpP][+-]|[\w.'])*/u;
const NAME = /[\p{L}_$][\p{L}\w$]*/u;
const PUNCTUATOR = /<=>|\.\.\.|->\*?|\.\*|::|\+\+|--|&&|\|\||(?:<<|>>|[-+*/%^&|<>=!])=?|\S/u;

const LEXEME = new RegExp(
  [
    `(?<space>${SPACE.source})`,
    `(?<comment>${COMMENT.source})`,
    `(?<literal>(?:u8|[uUL])?(?:${RAW_STRING.source}|${QUOTED.source}))`,
    NUMBER.source,
    NAME.source,
    PUNCTUATOR.source,
  ].join("|"),
  "gu",
);

/** The lexemes' texts, joined, are the source. */
export const lex = (source: string): Lexeme[] =>
  Array.from(source.matchAll(LEXEME), ({ 0: text, index: start, groups }) => ({
    kind: (["space", "comment", "literal"] as const).find((kind) => groups?.[kind]) ?? "token",
    text,
    start,
  }));

/** The source with its comments and literals blanked, at the same offsets. */
export const cppCode = (source: string): string =>
  lex(source)
    .map(({ kind, text }) => (kind === "comment" || kind === "literal" ? text.replace(/./g, " ") : text))
    .join("");

/** Finds each directive, with its line end, in what `cppCode` gives. */
export const DIRECTIVE = /^[ \t]*#(.*\\\r?\n)*.*\r?\n?/gm;
