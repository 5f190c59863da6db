// Chooses the function to judge in code that was written for another judge, or for none. Each language lists its
// functions, and the choice is made here from their names alone.

import { localize } from "../i18n.js";
import { entryNames, entryPattern, parameterNames, signature } from "../signature.js";
import { CodeError } from "../solution.js";

export const JUDGE_CLASS = "Solution";
export const judgeOrder = (): number[] => [...signature.parameters.keys()];

export interface Candidate {
  /** The class that it is a method of, as `Outer.Inner` if that is nested. */
  owner?: string;
  name: string;
  /** The parameters' names, without `self`. */
  parameters: string[];
  line: number;
  /** The names of the functions that it uses. With these, helpers can be told from solutions. */
  uses?: string[];
}

export interface Entry<Found extends Candidate = Candidate> {
  candidate: Found;
  /** For each parameter, its index in the signature. */
  order: number[];
  /** Whether another function had as good a name. */
  hasRivals: boolean;
}

/** Undefined unless the names are plainly those of the inputs. */
function orderOf(parameters: string[]): number[] | undefined {
  const { parameters: roles = [], symmetric = [] } = signature.aliases ?? {};
  const roleOf = (name: string): number =>
    roles.findIndex((role) => new RegExp(`^(${role})$`).test(name.toLowerCase().replaceAll("_", "")));
  const order = parameters.map(roleOf);
  if (order.length !== roles.length || !judgeOrder().every((role) => order.includes(role))) return undefined;
  // Parameters that may change places stay in the order in which they come.
  const places = [...symmetric];
  return order.map((role) => (symmetric.includes(role) ? (places.shift() ?? role) : role));
}

/**
 * Prefers the judge's name, and then the judge's class. Of equals, the last is taken, since people put their better
 * attempt below. A function of another name must be no helper, and its parameters must show their order.
 */
export function chooseEntry<Found extends Candidate>(candidates: Found[]): Entry<Found> | undefined {
  const named = candidates.filter(({ name }) => entryNames().includes(name));
  // A `main` or a test has few parameters, and does not make a helper of what it calls.
  const isHelper = ({ name }: Candidate): boolean =>
    candidates.some((user) => user.name !== name && user.parameters.length > 2 && user.uses?.includes(name));
  const fitting = candidates.filter((each) => orderOf(each.parameters) && !isHelper(each));
  const tiers = [
    named,
    fitting.filter(({ name }) => new RegExp(signature.aliases?.name ?? "", "i").test(name)),
    fitting.filter(({ uses }) => uses),
  ];
  const rivals = tiers.find((tier) => tier.length > 0) ?? [];
  const inClass = (isWanted: (owner: string) => boolean): Found | undefined =>
    rivals.filter(({ owner = "" }) => isWanted(owner)).at(-1);
  const candidate =
    inClass((owner) => owner === JUDGE_CLASS) ?? inClass((owner) => owner.endsWith(`.${JUDGE_CLASS}`)) ?? rivals.at(-1);
  return candidate && { candidate, order: orderOf(candidate.parameters) ?? judgeOrder(), hasRivals: rivals.length > 1 };
}

export const isReordered = ({ order }: Entry): boolean => order.some((role, index) => role !== index);

/** Whether the name and the order of the parameters are the judge's. */
export const hasJudgeSignature = (entry: Entry): boolean =>
  entry.candidate.name === signature.name && !isReordered(entry);

/** The arguments of the call, in the function's own order. */
export const argumentsOf = ({ order }: Entry): string[] => order.map((role) => parameterNames()[role] ?? "");

/** Says which function ran, and with which arguments. `lacksClass` is for a judge that wants one. */
export function describeEntry(entry: Entry, lacksClass = false): string {
  const { owner, name, line } = entry.candidate;
  const call = `${owner ? `${owner}.` : ""}${name}(${argumentsOf(entry).join(", ")})`;
  const id = entry.hasRivals ? "ran_one_of_several" : lacksClass ? "ran_without_class" : "ran";
  return localize("runtime", id, { call, line });
}

/** The error for code with nothing to call. It has a line if the name is there. `code` has no comments. */
export function missingEntry(code: string): CodeError {
  const line = code.split("\n").findIndex((text) => entryPattern().test(text)) + 1;
  const [{ name }, call] = [signature, `${signature.name}(${parameterNames().join(", ")})`];
  return new CodeError(
    "missing",
    localize("runtime", line ? "misplaced" : "missing", { name, call }),
    line || undefined,
  );
}
