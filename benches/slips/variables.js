// Slips of one name for another. Which names get confused is read from how the program uses them.

import { isCode, namesIn, namesInScope, retyped } from "./source.js";

const NOT_VARIABLES = /^(self|_|int|double|float|number|auto|const|let|new|null|true|return|for|if|in|range|vector)$/;
const matches = (text, pattern) => [...text.matchAll(pattern)];

/** Names that are used alike, one after the other: `r` and `c`, `dr` and `dc`, or the two sides of `cur = next`. */
function twins(code) {
  return [
    /\b(\w+) (<|>=) 0\b.*?\b(\w+) \2 0/g,
    /0 <= (\w+).*0 <= (\w+)/g,
    /\w\[(\w+)\]\[(\w+)\](?!\[)/g,
    /\b(\w+) ([+-]) [a-z][^]{1,50}?\b(\w+) \2 [a-z]/g,
    / ([+-]) ([a-z]\w*)[^]{1,50}? \1 ([a-z]\w*)/g,
    /^ {8,}(\w+) = (\w+);?$/gm,
  ].flatMap((pattern) => matches(code, pattern).map((match) => match.slice(1).filter((group) => /^\w/.test(group))));
}

/** Names that play one part at different depths: in one place of a call or of a table, or `nr` and `r`. */
function outers(code) {
  const places = new Map();
  const add = (place, text) => places.set(place, [...(places.get(place) ?? []), text]);
  const variableIn = (text) => namesIn(text).find((name) => !NOT_VARIABLES.test(name));
  for (const [, callee, list] of matches(code, /\b(?!for|if|while|range)(\w+)(?: = (?:\[&\])?)?\(([^()]*,[^()]*)\)/g))
    for (const [place, text] of list.replace("self, ", "").split(",").entries()) add(`${callee} ${place}`, text);
  for (const [, indices] of matches(code, /(?<!new )\b\w+((?:\[[^[\]]+\]){2,})/g))
    for (const [place, text] of indices.split("][").reverse().entries()) add(place, text);
  const pairs = [...places.values()].flatMap((texts) => {
    const names = [...new Set(texts.map(variableIn))];
    return names.flatMap((name, at) => names.slice(0, at).map((other) => [name, other]));
  });
  return [...pairs, ...matches(code, /\b(\w+) = (\w+) [+-] \w/g).map((match) => match.slice(1))];
}

/** Whether a name is being declared or assigned here, between the text `before` and `after` it. */
const isBound = (before, after) =>
  /\b(int|double|auto&?|let|const|var|def|function)\b[[\]\w, ]*$|[>\]&] $|\bfor [\w, ()]*$/.test(
    before.replace(/.* (in|of) /, ""),
  ) ||
  /^\s*(def|function|public|private) |= (function ?)?\([^()]*$/.test(before) ||
  /^(, \w+)* = |^: /.test(after);

const confusing = (pairsOf, where) => (lines) => {
  const pairs = pairsOf(lines.filter(isCode).join("\n"))
    .filter((pair) => pair.every((name) => /^[A-Za-z]/.test(name ?? "") && !NOT_VARIABLES.test(name)))
    .flatMap((pair) => [pair, pair.toReversed()]);
  return lines.flatMap((line, at) => {
    if (!isCode(line) || !where.test(line)) return [];
    const scope = namesInScope(lines, at);
    return matches(line, /(?<![.\w])[A-Za-z]\w*\b(?!\()/g).flatMap(({ 0: name, index }) => {
      const [before, after] = [line.slice(0, index), line.slice(index + name.length)];
      if (isBound(before, after)) return [];
      const others = new Set(
        pairs.filter(([one, other]) => one === name && other !== name && scope.has(other)).map((pair) => pair[1]),
      );
      return [...others].map((other) => retyped(lines, lines.with(at, before + other + after)));
    });
  });
};

export const twinVariable = confusing(twins, /./);
export const outerVariable = confusing(outers, /^(?!\s*for \()/);
