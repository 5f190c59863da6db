// Slips that move or delete a whole statement.

import { blockOf, indentOf, isCode, moved } from "./source.js";

const RESET =
  /^[^[(]*(\[\w+\])* = (0(\.0)?;?$|new |\{\}|\[\[|Array|\w+\((float)?\)$)|^\s*(\w+\.(fill|clear)|memset|vector<.*> \w+)\(|Arrays\.fill/;
/** A reset that declares nothing, so that the program still runs without it. */
const CLEARING = /^\s*(\w+(\[\w+\])+ = 0|\w+\.(fill|clear)\(|memset\()/;
const HANDOVER = /^\s*(\w+ = [A-Za-z]\w*|swap\(.*\)|\[.*\] = \[.*\]);?$/;

const isStatement = (lines, at) =>
  at in lines && isCode(lines[at]) && !blockOf(lines, at) && !/^\s*([{}\]]|continue|for\b)/.test(lines[at]);

/** Moves a statement that `isWanted` across either end of a loop, inwards or outwards. */
const acrossLoops = (isWanted) => (lines) =>
  lines.flatMap((line, header) => {
    const block = /^\s*(for|while)\b/.test(line) && blockOf(lines, header);
    if (!block?.takesMore) return [];
    const { first, last, end } = block;
    const [outer, inner] = [indentOf(line), indentOf(lines[first])];
    const after = lines.findIndex((text, at) => at > end && text.trim());
    const ways = [
      [header - 1, outer, first, inner],
      [after, outer, last + 1, inner],
      ...(first < last
        ? [
            [first, inner, header, outer],
            [last, inner, end + 1, outer],
          ]
        : []),
    ];
    return ways
      .filter(([at, indent]) => isStatement(lines, at) && indentOf(lines[at]) === indent && isWanted(lines[at]))
      .map(([at, , to, indent]) => moved(lines, at, at, to, indent));
  });

const deleting = (pattern) => (lines) =>
  [...lines.keys()].filter((at) => isStatement(lines, at) && pattern.test(lines[at])).map((at) => moved(lines, at, at));

export const wrongDepth = acrossLoops((line) => !RESET.test(line));
export const misplacedReset = acrossLoops((line) => RESET.test(line));
export const missingReset = deleting(CLEARING);
export const missingHandover = deleting(HANDOVER);

/** Puts an `if` after a later one of its block. */
export function testsOutOfOrder(lines) {
  const endOf = (at) => blockOf(lines, at)?.end ?? at;
  return lines.flatMap((line, at) => {
    if (!/^\s*if\b/.test(line)) return [];
    const edits = [];
    for (let next = endOf(at) + 1; indentOf(lines[next] ?? "") === indentOf(line); next = endOf(next) + 1) {
      if (/^\s*if\b/.test(lines[next])) edits.push(moved(lines, at, endOf(at), endOf(next) + 1));
    }
    return edits;
  });
}
