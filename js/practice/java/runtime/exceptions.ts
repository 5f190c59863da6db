// Java's exceptions, and the failures that a learner's code cannot catch.

import { type MessageId, type Slots, lack } from "../errors";
import { CodeError } from "../../solution";
import { say } from "../../words";
import { Instance } from "./instance";

/** Each exception, and the one that it extends. */
export const EXCEPTIONS = {
  Exception: "Object",
  RuntimeException: "Exception",
  ArithmeticException: "RuntimeException",
  ArrayIndexOutOfBoundsException: "IndexOutOfBoundsException",
  ArrayStoreException: "RuntimeException",
  ClassCastException: "RuntimeException",
  ConcurrentModificationException: "RuntimeException",
  EmptyStackException: "RuntimeException",
  IllegalArgumentException: "RuntimeException",
  IllegalStateException: "RuntimeException",
  IndexOutOfBoundsException: "RuntimeException",
  NegativeArraySizeException: "RuntimeException",
  NoSuchElementException: "RuntimeException",
  NullPointerException: "RuntimeException",
  NumberFormatException: "IllegalArgumentException",
  StringIndexOutOfBoundsException: "IndexOutOfBoundsException",
  UnsupportedOperationException: "RuntimeException",
  IllegalFormatConversionException: "IllegalArgumentException",
  MissingFormatArgumentException: "IllegalArgumentException",
};

export type ExceptionName = keyof typeof EXCEPTIONS;

/** The line of the latest call, so that the library need not be told where it was called from. */
export const position = { line: 1 };

export function at<T>(line: number, value: T): T {
  position.line = line;
  return value;
}

export class JavaException extends Instance {
  readonly line = position.line;

  constructor(
    readonly name: ExceptionName,
    readonly detail: string | null,
  ) {
    super();
  }

  get className(): string {
    return `java.${/^(Concurrent|Empty|NoSuch)|Format[CA]/.test(this.name) ? "util" : "lang"}.${this.name}`;
  }

  override toString(): string {
    return this.detail === null ? this.className : `${this.className}: ${this.detail}`;
  }
}

export function raise(name: ExceptionName, id?: MessageId, slots?: Slots): never {
  throw new JavaException(name, id ? say("java", id, slots) : null);
}

export function isCaught(error: unknown, names: string[]): boolean {
  if (!(error instanceof JavaException)) return false;
  for (let name: string = error.name; name in EXCEPTIONS; name = EXCEPTIONS[name as ExceptionName]) {
    if (names.includes(name)) return true;
  }
  return false;
}

/** For the library's arguments. */
export const required = <T>(value: T | null): T => value ?? raise("NullPointerException");

/** For the learner's expressions, which the message quotes. */
export function notNull<T>(value: T | null, line: number, expression: string): T {
  return value ?? raise(at(line, "NullPointerException"), "is_null", { expression });
}

export function outOfMemory(line = position.line): never {
  throw new CodeError("memory", say("java", "out_of_memory"), line);
}

/** Refuses what only shows itself while running. */
export const lackNow = (feature: string): never => lack(position, feature);
