// The interface that every language's runtime implements, and the error that it throws.

import type { Argument } from "./signature.js";

/** The learner's function. It may return any value. If it fails, it throws a `CodeError`. */
export type Solution = (...input: Argument[]) => unknown;

/** A solution that writes down what it does, for one call. */
export interface RecordedSolution {
  /** Returns or throws as the plain solution does. At the cap, it stops with any value or error. */
  solution: Solution;
  /**
   * The events so far, each ended by a line feed, as in docs/trace-format.md. The last is `cut` if the cap was
   * reached. There is no `throw`: the worker adds that, in the words of the plain run's error.
   */
  trace(): string;
}

/** Loads compiled code. Each load starts with fresh globals and statics, and may invalidate the previous one. */
export interface Load {
  (): Solution;
  /** Loads the code for recording. Throws if it cannot be instrumented. */
  recorded?(): RecordedSolution;
}

/**
 * Tells the learner what was assumed in order to run code that the judge would refuse. `note` is a short translated
 * sentence. `mended` is the whole source, rewritten so that it needs neither this assumption nor an earlier one.
 */
export type Assume = (note: string, mended?: string) => void;

/**
 * Compiles the code. `print` receives its standard output. `assume` may be called until the first load returns. The
 * page has already removed fences, line numbers and stray characters from `source`, and kept its lines.
 */
export type Compile = (source: string, print: (text: string) => void, assume?: Assume) => Load;

/**
 * - `syntax`: the language's own compiler would reject the code.
 * - `unsupported`: the code may be correct, but uses a feature that cannot run here.
 * - `python2`: like `unsupported`, but a driver would not run it either.
 * - `missing`: the code lacks the function, or has one on this line that cannot be called.
 * - `throw`, `recursion`, `memory`: the code threw, overflowed the stack, or ran out of memory.
 */
export type CodeErrorKind = "syntax" | "unsupported" | "python2" | "missing" | "throw" | "recursion" | "memory";

export class CodeError extends Error {
  readonly kind: CodeErrorKind;
  /** The line in the learner's code, counted from 1. */
  readonly line: number | undefined;

  constructor(kind: CodeErrorKind, message: string, line?: number) {
    super(message);
    this.kind = kind;
    this.line = line;
  }
}
