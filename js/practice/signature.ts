// The function that the learner is asked for. It is all that the runtimes know of a problem.

/** `Signature` in src/practice/signature.rs. */
export interface Signature {
  name: string;
  parameters: { name: string; isList: boolean; most: number }[];
  isCount: boolean;
  depth: { parameter: number; perCall: number };
  aliases?: { name: string; parameters: string[]; symmetric: number[] };
}

export type Argument = number | number[];

/** No judge's stack holds a deeper recursion than this. */
const DEEPEST = 100_000;

/** That of the code being compiled or run. A worker has one program at a time. */
export let signature: Signature;

export function setSignature(given: Signature): void {
  signature = given;
}

/** The judge's name for the function, and then as Python and Rust would spell it. */
export const entryNames = (): string[] => [
  signature.name,
  signature.name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`),
];

export const entryPattern = (): RegExp => new RegExp(`\\b(${entryNames().join("|")})\\b`);

export const parameterNames = (): string[] => signature.parameters.map(({ name }) => name);

/** The function's header in Java or C++, given the type of a list there. */
export function header(list: string): string {
  const parameters = signature.parameters.map(({ name, isList }) => `${isList ? list : "int"} ${name}`);
  return `${signature.isCount ? "int" : "double"} ${signature.name}(${parameters.join(", ")})`;
}

/** An input arrives as one row of numbers, in which a list takes all that the others leave. */
export function argumentsIn(input: number[]): Argument[] {
  const rest = [...input];
  const length = input.length - signature.parameters.length + 1;
  return signature.parameters.map(({ isList }) => (isList ? rest.splice(0, length) : (rest.shift() ?? NaN)));
}

/** How deep a right recursion goes on these arguments, or 0 if no recursion can be right on them. */
export function depthOf(input: Argument[]): number {
  const size = input[signature.depth.parameter] ?? 0;
  const depth = (Array.isArray(size) ? size.length : size) / signature.depth.perCall;
  return depth > DEEPEST ? 0 : Math.ceil(depth);
}
