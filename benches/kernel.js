// The solver against tuned JavaScript. It runs in Node and in the browser.

import { tunedJavaScript } from "./tuned.js";

export const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

/** Milliseconds a call, for each contender in turn, over and over: machines drift. */
export async function kernel(n, k, calls) {
  const { default: init, knightProbability } = await import("../pkg/index.js");
  await init();
  const problem = [n, k, n >> 1, n >> 1];
  if (Math.abs(knightProbability(...problem) / tunedJavaScript(...problem) - 1) > 1e-12) {
    throw new Error("The two solvers disagree.");
  }
  const time = async (solver) => {
    // A pause lets the engine install its optimised code.
    await new Promise((resolve) => setTimeout(resolve));
    const started = performance.now();
    for (let call = 0; call < calls; call++) solver(...problem);
    return (performance.now() - started) / calls;
  };
  const rounds = [];
  for (let round = 0; round < 12; round++) rounds.push([await time(tunedJavaScript), await time(knightProbability)]);
  const warm = rounds.slice(3);
  return {
    baseline: median(warm.map(([baseline]) => baseline)),
    ours: median(warm.map(([, ours]) => ours)),
    ratio: median(warm.map(([baseline, ours]) => baseline / ours)),
  };
}
