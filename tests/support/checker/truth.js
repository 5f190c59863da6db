// What each state should hold, and which states it is made of, under a reading such as "backward paths".

import { JUMPS, chance, massAfter } from "../oracle.js";

export function truthOf([n, k, row, column], reading = "") {
  const [direction, measure] = reading.split(" ");
  const isOn = (place) => place.every((index) => index >= 0 && index < n);

  function value({ place, moves }) {
    const [r, c] = place;
    let p = 0;
    if (isOn(place)) p = direction === "forward" ? massAfter(n, moves, row, column)[r][c] : chance(n, moves, r, c);
    return { chance: p, paths: p * 8 ** moves, falling: 1 - p, share: p * 8 ** (moves - k) }[measure];
  }

  /** Whether `state` is a term of `user`, or with no user, of the answer. */
  function isTerm({ place, moves }, user) {
    const [r, c] = place;
    if (!user) return moves === k && (direction === "forward" ? isOn(place) : r === row && c === column);
    const [userRow, userColumn] = user.place;
    return moves === user.moves - 1 && JUMPS.some(([down, right]) => r === userRow + down && c === userColumn + right);
  }

  const isBase = ({ place, moves }) => moves <= 0 || !isOn(place);
  return { n, k, answer: () => chance(n, k, row, column), value, isTerm, isBase };
}
