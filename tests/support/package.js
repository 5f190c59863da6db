// The exports of the package under test.

import { pkg } from "./build.js";

const exported = await import(new URL("index.js", pkg));

export default exported.default;
export const {
  diagnose,
  exact,
  examine,
  expectedMoves,
  knightProbability,
  mistakes,
  parse,
  readResult,
  renderSvg,
  solve,
  spread,
  survival,
} = exported;
