// The streams that filling and summing a grid use. A stream is any iterable, and is lazy as Java's are.

import { box } from "../runtime/boxes";
import { required } from "../runtime/exceptions";
import type { Classes, Members } from "./signatures";

type Stream<T = unknown> = Iterable<T>;

function* map(self: Stream, change: (item: unknown) => unknown): Stream {
  for (const item of self) yield required(change)(item);
}

function* flatMap(self: Stream, expand: (item: unknown) => Stream | null): Stream {
  for (const item of self) yield* required(expand)(item) ?? [];
}

function* filter(self: Stream, test: (item: unknown) => boolean): Stream {
  for (const item of self) if (required(test)(item)) yield item;
}

function* range(from: number, to: number): Stream {
  for (let index = from; index < to; index++) yield index;
}

function reduce<T, Result>(self: Stream<T>, start: Result, combine: (result: Result, item: T) => Result): Result {
  let result = start;
  for (const item of self) result = required(combine)(result, item);
  return result;
}

/** DoubleStream.sum is Kahan's sum, so it can differ from a loop's in the last bit. */
function compensatedSum(self: Stream<number>): number {
  let [sum, error, plain] = [0, 0, 0];
  for (const value of self) {
    const corrected = value - error;
    const next = sum + corrected;
    [sum, error, plain] = [next, next - sum - corrected, plain + value];
  }
  return Number.isNaN(sum - error) && Math.abs(plain) === Infinity ? plain : sum - error;
}

const shared = (stream: string, prefix: string, suffix = ""): Members => ({
  [`${stream} filter(${prefix}Predicate${suffix})`]: filter,
  [`void forEach(${prefix}Consumer${suffix})`]: (self: Stream, action: (item: unknown) => void) => {
    for (const item of self) required(action)(item);
  },
  "long count()": (self: Stream) => BigInt(reduce(self, 0, (count) => count + 1)),
});

const primitive = (name: string, type: string): Members => ({
  ...shared(`${name}Stream`, name),
  [`static ${name}Stream of(${type}...)`]: required,
  [`${name}Stream map(${name}UnaryOperator)`]: map,
  [`Stream<R> mapToObj(${name}Function<R>)`]: map,
  [`${type} ~reduce(${type}, ${name}BinaryOperator)`]: reduce,
});

export const STREAMS: Classes = {
  "Stream<T>": {
    ...shared("Stream<T>", "", "<T>"),
    "Stream<R> map(Function<T, R>)": map,
    "IntStream mapToInt(ToIntFunction<T>)": map,
    "DoubleStream mapToDouble(ToDoubleFunction<T>)": map,
    "IntStream flatMapToInt(Function<T, IntStream>)": flatMap,
    "DoubleStream flatMapToDouble(Function<T, DoubleStream>)": flatMap,
    "T ~reduce(T, BinaryOperator<T>)": reduce,
  },
  IntStream: {
    ...primitive("Int", "int"),
    "static IntStream range(int, int)": range,
    "static IntStream rangeClosed(int, int)": (from: number, to: number) => range(from, to + 1),
    "DoubleStream mapToDouble(IntToDoubleFunction)": map,
    "Stream<Integer> boxed()": (self: Stream) => map(self, (item) => box("int", item as number)),
    "int sum()": (self: Stream<number>) => reduce(self, 0, (sum, value) => (sum + value) | 0),
  },
  DoubleStream: { ...primitive("Double", "double"), "double sum()": compensatedSum },
};
