// Throws OutOfMemoryError before the tab would die. A script cannot see its heap, so sizes are estimated.

import { outOfMemory, position } from "./exceptions";

/** The most that one array or collection may hold, in words of 8 bytes: 256 MB. */
const LIMIT = 2 ** 25;
/** What an object or array costs besides its contents. */
export const OVERHEAD = 12;
/** Arrays from this size count towards a total for the call, since any number of them might be kept. */
const LARGE = 2 ** 16;

let largeTotal = 0;

export function resetMemory(): void {
  largeTotal = 0;
}

export function allocate(words: number): void {
  if (words >= LARGE) largeTotal += words;
  if (words > LIMIT || largeTotal > 4 * LIMIT) outOfMemory();
}

function weigh(value: unknown, depth: number): number {
  if (typeof value === "string") return value.length / 8;
  if (!Array.isArray(value) || depth === 0) return 0;
  return value.length * (Array.isArray(value[0]) ? OVERHEAD + weigh(value[0], depth - 1) : 1);
}

/** Checks a collection that is about to gain `item`, as if all that it holds were alike. */
export function grow(size: number, item: unknown): void {
  if (size * (OVERHEAD + weigh(item, 4)) > LIMIT) outOfMemory();
}

export function boundedText(text: string, line = position.line): string {
  return text.length > LIMIT ? outOfMemory(line) : text;
}
