// The names and values that the learner is shown, looked up in a replayed trace.

import { isNumber } from "./replay.js";

export const isClose = (one, other, error = 1e-9) =>
  Object.is(one, other) || Math.abs(one - other) <= error * Math.min(Math.abs(one), Math.abs(other));

/** A hyphen after a digit parts two numbers, as in the key "1-3-1". */
export const integersIn = (text) => (text.match(/(?:(?<!\d)-)?\d+/g) ?? []).map(Number);

const traced = (shown) => (shown.startsWith('"') ? shown.slice(0, -1) : shown.replaceAll(", ", ","));

/** The keys of `[1][(2, 3)]["a"]`, as the trace writes them. */
export const keysIn = (name) => [...name.matchAll(/\[(".*?"|\[…\]|[^\]]*)\]/g)].map(([, key]) => traced(key));

/** Whether `shown` is a fair way to print a value of the trace. Numbers are shown to six figures. */
export function shows(replay, shown, value, at) {
  if (shown === undefined || value === undefined) return shown === value;
  if (isNumber(value)) return isClose(+shown, +value, 1e-5) && isNumber(shown);
  if (value.startsWith("#")) {
    const size = replay.length(value, at) ?? replay.keys(value, at).length;
    // A short list of numbers is written out.
    const items = /^\[([^…]*)\]$/.exec(shown)?.[1].split(", ").filter(Boolean);
    const isItem = (item, index) => shows(replay, item, replay.cell(value, `${index}`, at)?.value, at);
    if (items) return items.length === size && items.every(isItem);
    return /^[[{]…/.test(shown) && (!replay.containers.has(value) || integersIn(shown).every((it) => it === size));
  }
  return value === (value.startsWith("~") ? `~${shown}` : traced(shown));
}

/** What a name such as `dp[1][2]` may mean once `at` has happened: its `value`, its `write`, and a cell's `id` and `key`. */
export function resolve(replay, name, at, call) {
  const follow = ({ value: id }, key) => {
    const write = replay.cell(id, key, at);
    return { id, key, write, value: write?.value };
  };
  return replay
    .variables(name.split("[")[0], at, call)
    .map((write) => keysIn(name).reduce(follow, { write, value: write.value }));
}

/** Whether a name such as `stay(4, 0, 1)` is this call's. */
export function namesCall(replay, name, call) {
  const [, callee, list] = name.match(/^(.*?)\((.*)\)$/) ?? [];
  const numbers = (text) => text.split(/[\s,()]+/).filter(isNumber);
  const [shown, given] = [numbers(list ?? ""), numbers(call.values.join(" "))];
  return (
    callee === call.name &&
    shown.length === given.length &&
    shown.every((number, index) => shows(replay, number, given[index]))
  );
}
