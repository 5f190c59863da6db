// Turns what a solution returned or threw into a reply.

import { asCodeError } from "../javascript/errors.js";
import { show } from "../javascript/show.js";
import type { Reply } from "../sandbox/messages.js";
import { CodeError } from "../solution.js";
import { say } from "../words.js";

const VALUE_CHARACTERS = 200;
const ERROR_CHARACTERS = 300;

/** A result that is not a number, as its own language shows it. */
export class ForeignValue {
  readonly text: string;
  readonly type: string;

  constructor(text: string, type: string) {
    this.text = text;
    this.type = type;
  }
}

/** An error that leaves its runtime unfit for another call. */
export class FatalError extends CodeError {}

function shortened(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length)}…` : text;
}

function described(value: unknown): ForeignValue {
  if (value instanceof ForeignValue) return value;
  const type = value === null ? "null" : Array.isArray(value) ? "array" : typeof value;
  return new ForeignValue(show(value).replace(/\n\s*/g, " "), type);
}

export function replyToValue(value: unknown): Reply {
  if (typeof value === "number") return { kind: "number", value };
  if (value === undefined) return { kind: "nothing" };
  const { text, type } = described(value);
  const kind = value instanceof Promise ? "promise" : "type";
  return { kind, detail: say("runtime", "typed_value", { value: shortened(text, VALUE_CHARACTERS), type }) };
}

export function replyToError(error: unknown): Reply {
  const { kind, message, line } = asCodeError(error);
  return { kind, detail: shortened(message, ERROR_CHARACTERS), line };
}

/** Only ending a worker is sure to give its memory back. */
export function isFatal(error: unknown): boolean {
  return error instanceof FatalError || asCodeError(error).kind === "memory";
}
