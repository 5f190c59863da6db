// What each state should hold, and which states it is made of, under a reading such as "backward paths".
// Each problem gives `value`, `terms` and `results` by plain recursion.

import { JUMPS, chance, massAfter } from "../oracle.js";

const STEPS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const range = (from, to) => Array.from({ length: Math.max(0, to - from) }, (_, index) => from + index);
const at = (first, second = 0, moves = 0) => ({ place: [first, second], moves });

function remembered(work) {
  const memo = new Map();
  return (...keys) => memo.get(`${keys}`) ?? memo.set(`${keys}`, work(...keys)).get(`${keys}`);
}

/** The parts that the two problems on a grid share. */
function onGrid(rows, columns, k, offsets) {
  const isOn = ([r, c]) => r >= 0 && r < rows && c >= 0 && c < columns;
  const around = ({ place: [r, c], moves }) => offsets.map(([down, right]) => at(r + down, c + right, moves - 1));
  const isBase = ({ place, moves }) => moves <= 0 || !isOn(place);
  return { axes: 2, rows, columns, k, offsets, isOn, isBase, terms: around };
}

function knight([n, k, row, column], direction, measure) {
  const grid = onGrid(n, n, k, JUMPS);
  function value({ place, moves }) {
    const [r, c] = place;
    let p = 0;
    if (grid.isOn(place)) p = direction === "forward" ? massAfter(n, moves, row, column)[r][c] : chance(n, moves, r, c);
    return { chance: p, paths: p * 8 ** moves, falling: 1 - p, share: p * 8 ** (moves - k) }[measure];
  }
  const everySquare = range(0, n * n).map((index) => at(Math.floor(index / n), index % n, k));
  const results = direction === "forward" ? everySquare : [at(row, column, k)];
  return { ...grid, value, results, answer: () => chance(n, k, row, column) };
}

function boundary([m, n, k, row, column], direction) {
  const grid = onGrid(m, n, k, STEPS);
  const paths = remembered((isForward, r, c, moves) => {
    if (!grid.isOn([r, c])) return +!isForward;
    if (moves === 0) return +(isForward && r === row && c === column);
    return sum(STEPS.map(([down, right]) => paths(isForward, r + down, c + right, moves - 1))) % 1_000_000_007;
  });
  const value = ({ place, moves }) => paths(direction === "forward", ...place, moves);
  return { ...grid, value, results: [at(row, column, k)], answer: () => paths(false, row, column, k) };
}

function coins(input, _, counting) {
  const [prob, target] = [input.slice(0, -1), input.at(-1)];
  const heads = remembered((from, to, count) => {
    if (from >= to) return +(count === 0);
    return prob[from] * heads(from + 1, to, count - 1) + (1 - prob[from]) * heads(from + 1, to, count);
  });
  const [n, skipped, step] = [prob.length, +(counting === "after-first"), counting === "so-far" ? 1 : -1];
  const value = ({ place: [count], moves }) =>
    ({ last: () => heads(n - moves, n, count), "so-far": () => heads(n - moves, n, target - count) })[counting]?.() ??
    heads(0, moves + skipped, count);
  return {
    axes: 1,
    k: n - skipped,
    value,
    terms: ({ place: [count], moves }) => [at(count, 0, moves - 1), at(count + step, 0, moves - 1)],
    isBase: ({ place: [count], moves }) => moves <= 0 || (step > 0 ? count > target : count < 0),
    results: [at(step > 0 ? 0 : target, 0, n - skipped)],
    answer: () => heads(0, n, target),
  };
}

function new21([n, k, most], direction) {
  const isForward = direction === "forward";
  const sources = (score) => range(Math.max(0, score - most), Math.min(score, k));
  const nexts = (score) => (score < k ? range(score + 1, score + most + 1) : []);
  const visits = remembered((score) => (score === 0 ? 1 : sum(sources(score).map((it) => visits(it))) / most));
  const wins = remembered((score) => (score >= k ? +(score <= n) : sum(nexts(score).map((it) => wins(it))) / most));
  const terms = ({ place: [score] }) => (isForward ? sources : nexts)(score).map((it) => at(it));
  return {
    axes: 1,
    weight: 1 / most,
    value: ({ place: [score] }) => (isForward ? visits : wins)(score),
    terms,
    isBase: (state) => terms(state).length === 0,
    results: isForward ? range(k, n + 1).map((it) => at(it)) : [at(0)],
    // From the top down, so that the recursion stays shallow.
    answer: () => range(0, k + 1).map((below) => wins(k - below))[k],
  };
}

function soup([n], _, unit, clamped) {
  const size = unit === "ml" ? 1 : 25;
  const after = (a, b) => [100, 75, 50, 25].map((less) => [a - less, b - 100 + less]);
  const p = remembered((a, b) =>
    a <= 0 ? (b <= 0 ? 0.5 : 1) : b <= 0 ? 0 : sum(after(a, b).map((it) => p(...it))) / 4,
  );
  const kept = (ml) => (clamped ? Math.max(0, ml) : ml) / size;
  const full = Math.ceil(n / size);
  return {
    axes: 2,
    rows: full + 1,
    columns: full + 1,
    value: ({ place: [a, b] }) => p(a * size, b * size),
    terms: ({ place: [a, b] }) => after(a * size, b * size).map((it) => at(...it.map(kept))),
    isBase: ({ place }) => place.some((left) => left <= 0),
    results: [at(full, full)],
    answer: () => (n > 20_000 ? 1 : p(n, n)),
  };
}

const PROBLEMS = { 688: knight, 576: boundary, 1230: coins, 837: new21, 808: soup };

export function truthOf(problem, input, reading = "") {
  const truth = PROBLEMS[problem](input, ...reading.split(" "));
  /** Whether `state` is a term of `user`, or with no user, of the answer. */
  const isTerm = ({ place, moves }, user) =>
    (user ? truth.terms(user) : truth.results).some((it) => `${it.place}` === `${place}` && it.moves === moves);
  return { ...truth, isTerm };
}
