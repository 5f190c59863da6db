// Arrays are JavaScript's own, tagged with the type of their elements.

import { BOXES } from "../types";
import { type Primitive, box } from "./boxes";
import { JavaException, at, notNull, raise } from "./exceptions";
import { OVERHEAD, allocate } from "./memory";
import { binaryName, isInstance, typeName } from "./objects";

export type JavaArray<T = unknown> = T[] & { element: string };

export function array<T>(element: string, items: T[]): JavaArray<T> {
  const tagged = items as JavaArray<T>;
  tagged.element = element;
  return tagged;
}

export function zeroOf(type: string): Primitive | null {
  if (type === "long") return 0n;
  if (type === "boolean") return false;
  return BOXES.has(type) ? 0 : null;
}

/** `new double[2][3][]` has elements of `double[][]` and lengths of 2 and 3. */
export function newArray(element: string, lengths: number[]): JavaArray {
  for (const length of lengths) if (length < 0) throw new JavaException("NegativeArraySizeException", String(length));
  allocate(lengths.reduceRight((words, length) => OVERHEAD + length * words, 1));
  return build(element, lengths, 0);
}

function build(element: string, lengths: number[], depth: number): JavaArray {
  const items = new Array<unknown>(lengths[depth] ?? 0);
  if (depth === lengths.length - 1) return array(element, items.fill(zeroOf(element)));
  const inner = element.slice(0, -2);
  for (let index = 0; index < items.length; index++) items[index] = build(inner, lengths, depth + 1);
  return array(element, items);
}

/** The index, once it is known to be safe. */
export function within(items: JavaArray | null, index: number, line: number, expression: string): number {
  if (items !== null && index >= 0 && index < items.length) return index;
  const { length } = notNull(items, line, expression);
  raise(at(line, "ArrayIndexOutOfBoundsException"), "out_of_bounds", { index, length });
}

/** Java evaluates the value before it checks the index. */
export function store<T>(items: JavaArray<T>, index: number, value: T, line: number, expression: string): T {
  return (items[within(items, index, line, expression)] = value);
}

/** For an `Object[]` that may really be an array of something else. */
export function storable<T>(items: JavaArray, value: T): T {
  if (value === null || isInstance(value, items.element)) return value;
  const isExact = (name: string): boolean => binaryName(name) !== name;
  const mayImplement = items.element === "Comparable" || !(isExact(items.element) || isExact(typeName(value)));
  if (mayImplement) return value;
  throw new JavaException("ArrayStoreException", binaryName(typeName(value)));
}

export function storeChecked<T>(items: JavaArray<T>, index: number, value: T, line: number, expression: string): T {
  within(items, index, line, expression);
  return (items[index] = storable(items, at(line, value)));
}

/** The elements as objects, so that one implementation serves every kind of array. */
export function references(items: JavaArray): unknown[] {
  return BOXES.has(items.element) ? items.map((item) => box(items.element, item as Primitive)) : items;
}
