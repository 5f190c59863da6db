// Counts outcomes, and holds them to the targets.

const isMarked = ({ marked }) => marked.length > 0;
/** Of two marks, both must be fair. */
const isAmong = (lines, { marked }) => marked.length > 0 && marked.every((line) => lines?.includes(line));
const isFair = (outcome) => isAmong(outcome.lines, outcome);

export const falseCausesOf = ({ mistakes, may }) => mistakes.filter((mistake) => !may.includes(mistake));

export function tally(outcomes) {
  const count = (holds) => outcomes.filter(holds).length;
  return {
    slips: outcomes.length,
    marked: count(isMarked),
    fair: count(isFair),
    typed: count((outcome) => isAmong(outcome.typed, outcome)),
    several: count(({ marked }) => marked.length > 1),
    falseCauses: count((outcome) => falseCausesOf(outcome).length > 0),
  };
}

/** The totals, each as `{ what, figure, target, holds }`. One that is only reported has no target. */
export function totals(outcomes, leastMarked) {
  const { slips, marked, fair, typed, several, falseCauses } = tally(outcomes);
  const share = (part, whole) => `${part} of ${whole}${whole ? `, ${((100 * part) / whole).toFixed(1)}%` : ""}`;
  const atLeast = (percent, what, part, whole) => ({
    what,
    figure: share(part, whole),
    target: `${percent}%`,
    holds: whole > 0 && 100 * part >= percent * whole,
  });
  const none = (what, count) => ({ what, figure: `${count}`, target: "0", holds: count === 0 });
  const knowsTyped = outcomes.every((outcome) => outcome.typed);
  return [
    atLeast(leastMarked, "Slips with a line marked", marked, slips),
    atLeast(90, "Marks that are fair", fair, marked),
    ...(knowsTyped ? [{ what: "Marks on the line that was typed", figure: share(typed, marked), holds: true }] : []),
    none("Slips with more than one line marked", several),
    none("Slips given a false cause", falseCauses),
  ];
}
