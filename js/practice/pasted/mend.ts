// Rewrites the learner's text so that the judge finds the function that ran here.

import { signature } from "../signature.js";
import { type Entry, isReordered, judgeOrder } from "./entry.js";

/** Gives the source with its comments and literals blanked, at the same offsets. */
type CodeOf = (source: string) => string;

export const blanked = (source: string, pattern: RegExp): string =>
  source.replace(pattern, (match) => match.replace(/./g, " "));

/** For Java and JavaScript. */
export const cStyleCode: CodeOf = (source) =>
  blanked(source, /\/\/.*|\/\*[^]*?\*\/|"""[^]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g);
export const pythonCode: CodeOf = (source) =>
  blanked(source, /#.*|"""[^]*?"""|'''[^]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g);

/** The offsets of a name in the code, last first, so that an edit leaves the others valid. */
function offsetsOf(name: string, code: string): number[] {
  const words = [...code.matchAll(/[\p{ID_Continue}$]+/gu)];
  return words.flatMap((word) => (word[0] === name ? [word.index] : [])).reverse();
}

export function renamed(source: string, codeOf: CodeOf, from: string, to: string): string {
  return offsetsOf(from, codeOf(source)).reduce(
    (text, offset) => text.slice(0, offset) + to + text.slice(offset + from.length),
    source,
  );
}

/** A name like `wanted` that the source does not use. */
export const unusedName = (source: string, wanted: string): string =>
  source.includes(wanted) ? unusedName(source, `${wanted}2`) : wanted;

/** The offsets of the brackets and commas of the list that follows `start`, or none if no list does. */
function separatorsAfter(code: string, start: number): number[] {
  const opening = /^\s*(=\s*(function\s*)?)?\(/.exec(code.slice(start));
  if (!opening) return [];
  const separators = [start + opening[0].length - 1];
  for (let offset = start + opening[0].length, depth = 0; offset < code.length; offset++) {
    const character = code.charAt(offset);
    if ("([{".includes(character)) depth++;
    else if (")]}".includes(character) && depth-- === 0) return [...separators, offset];
    else if (character === "," && depth === 0) separators.push(offset);
  }
  return [];
}

/** Reorders the declaration and every call alike. Undefined if one of them is not a plain list. */
function reordered(source: string, codeOf: CodeOf, name: string, order: number[]): string | undefined {
  let text = source;
  for (const offset of offsetsOf(name, codeOf(source))) {
    const code = codeOf(text);
    const separators = separatorsAfter(code, offset + name.length).slice(-order.length - 1);
    const [from, to] = [(separators[0] ?? 0) + 1, separators.at(-1)];
    const list = text.slice(from, to);
    if (separators.length <= order.length || list !== code.slice(from, to) || /=|,\s*$/.test(list)) return undefined;
    const items = order.map((_, index) => text.slice((separators[index] ?? 0) + 1, separators[index + 1]));
    // The spaces and line breaks stay where they were.
    const moved = judgeOrder().map((role) =>
      items[role]?.replace(/\S([^]*\S)?/, () => items[order.indexOf(role)]?.trim() ?? ""),
    );
    text = text.slice(0, from) + moved.join(",") + text.slice(to);
  }
  return text;
}

/** Gives the function the judge's name and order of parameters. Undefined if that cannot be done safely. */
export function withJudgeSignature(source: string, codeOf: CodeOf, entry: Entry): string | undefined {
  const [{ name }, judgeName] = [entry.candidate, signature.name];
  // A rival of the same name may have another order.
  if (isReordered(entry) && entry.hasRivals) return undefined;
  const text = isReordered(entry) ? reordered(source, codeOf, name, entry.order) : source;
  if (name === judgeName || text === undefined) return text;
  return offsetsOf(judgeName, codeOf(text)).length > 0 ? undefined : renamed(text, codeOf, name, judgeName);
}

/** Gives a class the judge's name, and any class that had that name another. */
export function withJudgeClass(source: string, codeOf: CodeOf, owner: string): string {
  if (owner === "Solution") return source;
  return renamed(renamed(source, codeOf, "Solution", unusedName(source, "OtherSolution")), codeOf, owner, "Solution");
}

/** A run of lines, counted from 1, with both ends included. */
export type Lines = [first: number, last: number];

export function withPrefix(source: string, ranges: Lines[], prefix: string): string {
  const isInside = (line: number): boolean => ranges.some(([first, last]) => first <= line && line <= last);
  return source
    .split("\n")
    .map((text, index) => (isInside(index + 1) && text.trim() ? prefix + text : text))
    .join("\n");
}

/** Indents the lines, and puts `opening` above them and any `closing` below. */
export function enclosed(
  source: string,
  [first, last]: Lines,
  indent: string,
  opening: string,
  closing?: string,
): string {
  const lines = withPrefix(source, [[first, last]], indent).split("\n");
  if (closing) lines.splice(last, 0, closing);
  lines.splice(first - 1, 0, opening);
  return lines.join("\n");
}
