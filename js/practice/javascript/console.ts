// The learner's `console` and `process.stdout`.

import { show } from "./show.js";

type Print = (text: string) => void;

function plain(value: unknown): string {
  return typeof value === "string" ? value : show(value);
}

/** Fills any %s, %d and their like in a first string, and appends the other values. */
function formatted(values: unknown[]): string {
  const [first, ...rest] = values;
  if (typeof first !== "string") return values.map(plain).join(" ");
  const filled = first.replace(/%[sdifoOj]/g, (slot) => (rest.length > 0 ? plain(rest.shift()) : slot));
  // A grid starts on its own line, so that its first row is not read as part of its label.
  return rest.reduce<string>((text, value) => {
    const shown = plain(value);
    return text + (typeof value !== "string" && shown.includes("\n") ? "\n" : " ") + shown;
  }, filled);
}

export function consoleFor(print: Print): Console {
  const log = (...values: unknown[]): void => print(`${formatted(values)}\n`);
  const logFirst = (value: unknown): void => log(value);
  const assert = (holds?: boolean, ...values: unknown[]): void => (holds ? undefined : log(...values));
  return { ...console, log, info: log, debug: log, warn: log, error: log, table: logFirst, dir: logFirst, assert };
}

export function processFor(print: Print): object {
  const stream = { write: (text: unknown): void => print(plain(text)) };
  return { stdout: stream, stderr: stream, argv: [], env: {} };
}
