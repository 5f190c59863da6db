// Holds a drawn table to the trace.

import { isDeepStrictEqual } from "node:util";
import { integersIn, keysIn } from "./names.js";
import { isNumber } from "./replay.js";

/** Keys that are compared by identity are shown without it if they are lists, so several may look alike. */
const labelOf = (key) => (key.startsWith("#") ? "[…]" : key.replace(/^~/, ""));

function squareOf(indexes, { columns, is_wrapped }) {
  if (indexes.length !== 1) return indexes;
  return is_wrapped ? [Math.floor(indexes[0] / columns), indexes[0] % columns] : [0, indexes[0]];
}

/** What is false in a table that is drawn once `at` has happened, as sentences. */
export function* falsehoodsIn(replay, { name, variable, root, grid, entries }, at) {
  if (name.split("[")[0] !== variable) yield `it is not named after ${variable}`;
  if (!replay.variables(variable, at).some(({ value }) => value === `#${root}`)) yield `${variable} is not #${root}`;

  const slice = keysIn(name).map((key) => (key === "·" ? undefined : +key));
  const isInSlice = (numbers) => slice.every((number, axis) => number === undefined || number === numbers[axis]);
  const cells = new Map();
  for (const { keys, value } of replay.leaves(`#${root}`, at)) {
    const numbers = keys.flatMap((key) => (/^[#~]/.test(key) ? [] : integersIn(key)));
    if (!isNumber(value) || !isInSlice(numbers)) continue;
    const indexes = numbers.filter((_, axis) => slice[axis] === undefined);
    const path = keys.map(labelOf).join("][");
    cells.set(path, [...(cells.get(path) ?? []), { value: +value, indexes }]);
  }

  for (const { keys, square, value } of entries) {
    const path = keysIn(keys).join("][");
    const alike = cells.get(path) ?? [];
    const [cell] = alike.splice(
      alike.findIndex((it) => Object.is(it.value, value)),
      1,
    );
    if (!cell) yield `${keys} is drawn twice, or is no number of this slice`;
    else if (!Object.is(cell.value, value)) yield `${keys} is ${cell.value}, not ${value}`;
    else if (grid && !isDeepStrictEqual(square, squareOf(cell.indexes, grid))) yield `${keys} is drawn at ${square}`;
    else if (grid && (square[0] >= grid.rows || square[1] >= grid.columns)) yield `${keys} is outside the grid`;
  }
  for (const [path, undrawn] of cells) if (undrawn.length > 0) yield `[${path}] is left out`;
}
