// A solution as lines, with its blocks told by indentation, and the edits that a slip is made of.
// An edit is `{ lines, typed, origins, moved }`: the new text, the lines that were typed, the line of the right program
// that each line came from, and the right program's lines that were moved or deleted. All of these count from 0.

export const indentOf = (line) => line.search(/\S/);
export const namesIn = (text) => text.match(/\b[A-Za-z_]\w*/g) ?? [];
export const isCode = (line) => !/^\s*($|#|\/\/|\/?\*|from |import |@)/.test(line);

/** The `first` and `last` lines inside the block that a line opens, and its `end`, with any closing brace. */
export function blockOf(lines, header) {
  const first = header + (lines[header + 1]?.trim() === "{" ? 2 : 1);
  let last = first - 1;
  for (let at = first; at < lines.length; at++) {
    if (!lines[at].trim()) continue;
    if (indentOf(lines[at]) <= indentOf(lines[header])) break;
    last = at;
  }
  if (last < first) return undefined;
  const hasBraces = lines[first - 1].endsWith("{");
  return { first, last, end: hasBraces ? last + 1 : last, takesMore: hasBraces || lines[header].endsWith(":") };
}

/** The names on a line, on the headers around it, and on the plain statements before it in those blocks. */
export function namesInScope(lines, at) {
  const names = namesIn(lines[at]);
  let depth = indentOf(lines[at]);
  for (let above = at - 1; above >= 0; above--) {
    const indent = indentOf(lines[above]);
    if (!isCode(lines[above]) || lines[above].trim() === "{") continue;
    if (indent < depth || (indent === depth && !blockOf(lines, above))) names.push(...namesIn(lines[above]));
    depth = Math.min(depth, indent);
  }
  return new Set(names);
}

export function retyped(lines, newLines) {
  const origins = [...lines.keys()];
  return { lines: newLines, typed: origins.filter((at) => lines[at] !== newLines[at]), origins, moved: [] };
}

/** Moves the lines from `first` to `last` to just before the line `to`, at this indent. Without `to`, deletes them. */
export function moved(lines, first, last, to, indent = indentOf(lines[first])) {
  const taken = [...lines.keys()].slice(first, last + 1);
  const origins = [...lines.keys()].flatMap((at) => [...(at === to ? taken : []), ...(taken.includes(at) ? [] : [at])]);
  const shifted = (line) => " ".repeat(indent) + line.slice(indentOf(lines[first]));
  // The old place is the line that now follows the gap, unless the statement only changed its indent.
  const oldPlace = to === first || to === last + 1 ? [] : [origins.indexOf(last + 1)];
  return {
    lines: origins.map((at) => (taken.includes(at) ? shifted(lines[at]) : lines[at])),
    typed: [...oldPlace, ...taken.map((at) => origins.indexOf(at))].filter((at) => at >= 0),
    origins,
    moved: taken,
  };
}

/**
 * A rule that gives one edit for each match of `pattern` and each replacement, on the lines that match `where`.
 * A replacement is a template with `$1`, or a function of the match's groups.
 */
export const replacing =
  (pattern, replacements, where = /./) =>
  (lines) =>
    lines.flatMap((line, at) => {
      if (!isCode(line) || !where.test(line)) return [];
      return [...line.matchAll(new RegExp(pattern, "g"))].flatMap((match) =>
        [replacements].flat().map((replacement) => {
          const sticky = Object.assign(new RegExp(pattern, "y"), { lastIndex: match.index });
          return retyped(lines, lines.with(at, line.replace(sticky, replacement)));
        }),
      );
    });

/** A rule that makes one replacement throughout, as for a slip that is believed and so repeated. */
export const throughout = (pattern, replacement) => (lines) => [
  retyped(
    lines,
    lines.map((line) => line.replace(new RegExp(pattern, "g"), replacement)),
  ),
];
