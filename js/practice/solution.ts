// What each language's runtime makes of a learner's code.

/** The learner's function. It may return anything, and throws a `CodeError`. */
export type Solution = (n: number, k: number, row: number, column: number) => unknown;

/**
 * Checks the code, and returns a way to load it. Each load starts with fresh globals and statics.
 * `print` takes whatever the code writes to its standard output.
 */
export type Compile = (source: string, print: (text: string) => void) => () => Solution;

/**
 * - `syntax`: the language's own compiler would reject it.
 * - `unsupported`: it may well be right, but it uses something that cannot run here.
 * - `missing`: it has no knightProbability.
 * - `throw`, `recursion`, `memory`: it failed while running.
 */
export type CodeErrorKind = "syntax" | "unsupported" | "missing" | "throw" | "recursion" | "memory";

export class CodeError extends Error {
  readonly kind: CodeErrorKind;
  /** From 1, as the editor counts. */
  readonly line: number | undefined;

  constructor(kind: CodeErrorKind, message: string, line?: number) {
    super(message);
    this.kind = kind;
    this.line = line;
  }
}
