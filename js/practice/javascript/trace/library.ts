// Records what the methods of arrays, maps and sets read and write, and what iterating over them reads.

import type { Containers } from "../../trace/containers.js";
import type { Recorder } from "../../trace/recorder.js";
import { isObject } from "../../trace/values.js";
import { isList, isPlain, propertyKey } from "./values.js";

export type Callable = (...args: unknown[]) => unknown;

/** An array pattern. Each item is a nested pattern, an empty one for any other target, or null for a hole. */
export type Shape = (Shape | null)[];

interface Callback {
  /** The header of the loop that it is the body of. */
  header: number | undefined;
  parameters: Shape[];
}

/** The methods that call their callback for each item. */
export const ITERATES = /^(forEach|map|flatMap|filter|some|every|find(Last)?(Index)?|reduce(Right)?|from)$/;
const VIEWS = /^(keys|values|entries)$/;
const COPIES = /^(concat|join|toReversed|toSorted|with)$/;
const MUTATES = /^(push|pop|shift|unshift|splice|fill|set|sort|reverse|copyWithin)$/;

/** The range that `slice` or `fill` takes these arguments to mean. */
function range({ length }: unknown[], start: unknown = 0, end: unknown = length): [start: number, end: number] {
  const clamp = (index: number): number => (index < 0 ? Math.max(length + index, 0) : Math.min(index, length));
  return [clamp(Math.trunc(Number(start)) || 0), clamp(Math.trunc(Number(end)) || 0)];
}

const ROUNDS_DOWN: unknown[] = [Math.floor, Math.trunc];

export class Library {
  readonly callbacks = new WeakMap<object, Callback>();
  private readonly recorder: Recorder;
  private readonly containers: Containers;
  /** For a result of `values` or the like, the container and the keys that its items come from. */
  private readonly views = new WeakMap<object, [source: object, keys: unknown[]]>();

  constructor(recorder: Recorder) {
    this.recorder = recorder;
    this.containers = recorder.containers;
  }

  /** Calls any method, the learner's or the library's. */
  call(method: Callable, self: unknown, name: string, args: unknown[]): unknown {
    const run = (): unknown => Reflect.apply(method, self, args);
    if (ROUNDS_DOWN.includes(method)) return this.roundDown(args[0], run() as number);
    if (!this.recorder.isOn) return run();
    if (ITERATES.test(name)) return this.iterate(method, self, name, args);
    if (isList(self)) return this.onList(self, name, args, run);
    if (self instanceof Map) return this.onMap(self, name, args[0], run);
    if (self === Object) return this.onObject(name, args, run);
    if (name === "hasOwnProperty") this.lookUp(self, args[0]);
    if (self === Object.prototype.hasOwnProperty) this.lookUp(args[0], args[1]);
    const result = run();
    if (self instanceof Set) this.containers.refresh(self);
    if (self === Array.prototype.push) this.containers.refresh(args[0]);
    return result;
  }

  private roundDown(exact: unknown, result: number): number {
    const hasFraction = typeof exact === "number" && Number.isFinite(exact) && !Number.isInteger(exact);
    return hasFraction ? this.recorder.losses.floor(exact, result) : result;
  }

  /** Records a test of whether an object has a property. */
  lookUp(object: unknown, key: unknown): void {
    if (isList(object) || isPlain(object)) this.containers.read(object, propertyKey(key));
  }

  /** Records that every item is read. */
  readAll(source: unknown): void {
    const [container, keys = []] = this.viewOf(source) ?? [];
    for (const key of keys) this.containers.read(container, key);
    this.containers.readAll(source);
  }

  /** Records what destructuring reads. */
  unpack(value: unknown, shape: Shape): void {
    if (!this.containers.has(value) || !isList(value)) return;
    shape.forEach((inner, index) => {
      if (!inner) return;
      this.containers.read(value, index);
      this.unpack(value[index], inner);
    });
  }

  /** Returns a function that records the reading of the next item of an iterable. */
  reader(source: unknown): () => void {
    let index = 0;
    if (this.viewOf(source)) return () => this.readItem(source, index++);
    if (!(source instanceof Map)) return () => this.containers.read(isList(source) ? source : undefined, index++);
    const keys = source.keys();
    return () => this.containers.read(source, keys.next().value);
  }

  private viewOf(value: unknown): [source: object, keys: unknown[]] | undefined {
    return isObject(value) ? this.views.get(value) : undefined;
  }

  private asView(result: unknown, source: object, keys: unknown[]): unknown {
    this.recorder.spend(keys.length);
    this.views.set(result as object, [source, keys]);
    return result;
  }

  /** A list that no variable or table holds, such as the middle of a chain of calls, is left out. */
  private readItem(source: unknown, key: unknown): void {
    const view = this.viewOf(source);
    if (view && (key as number) < view[1].length) this.containers.read(view[0], view[1][key as number]);
    if (this.containers.has(source)) this.containers.read(source, key);
  }

  private iterate(method: Callable, self: unknown, name: string, args: unknown[]): unknown {
    const isFrom = name === "from";
    const [source, action] = isFrom ? args : [self, args[0]];
    const readsOneByOne = typeof action === "function" && !(isFrom && source instanceof Map);
    if (isFrom && !readsOneByOne) this.readAll(source);
    if (typeof action !== "function") return Reflect.apply(method, self, args);

    const { header, parameters = [] } = this.callbacks.get(action) ?? {};
    const startPass = (values: unknown[]): void => {
      if (header === undefined) this.recorder.spend();
      else this.recorder.step(header);
      if (readsOneByOne && (isFrom || !isPlain(source)))
        this.readItem(source, values[name.startsWith("reduce") ? 2 : 1]);
      parameters.forEach((shape, index) => this.unpack(values[index], shape));
    };
    const recordedArgs = [...args];
    recordedArgs[Number(isFrom)] = function (this: unknown, ...values: unknown[]): unknown {
      startPass(values);
      return Reflect.apply(action, this, values);
    };
    return this.recorder.resume(this.recorder.currentStep, Reflect.apply(method, self, recordedArgs));
  }

  private onList(list: unknown[], name: string, args: unknown[], run: () => unknown): unknown {
    const { containers } = this;
    const [first, second, third] = args;
    if (name === "slice") containers.readAll(list, ...range(list, first, second));
    if (name === "at") this.readItem(list, Number(first) < 0 ? list.length + Number(first) : Number(first));
    if (name === "flat") this.readNested(list, Number(first ?? 1));
    if (COPIES.test(name)) this.readAll(list);
    if (name === "concat" || name === "set") args.forEach((arg) => this.readAll(arg));

    const { length } = list;
    const result = run();
    if (MUTATES.test(name)) this.views.delete(list);
    if (!containers.has(list)) return result;
    if (name === "values" || name === "entries") return this.asView(result, list, [...list.keys()]);
    if (name === "push") args.forEach((item, index) => containers.write(list, length + index, item));
    else if (name === "pop") containers.pop(list);
    else if (name === "shift" || name === "unshift") containers.makeBag(list);
    else if (name === "fill") containers.refresh(list, ...range(list, second, third));
    else if (name === "set") {
      const start = Number(second ?? 0);
      containers.refresh(list, start, start + (first as unknown[]).length);
    } else if (MUTATES.test(name)) containers.refresh(list);
    return result;
  }

  private readNested(list: unknown[], depth: number): void {
    this.readAll(list);
    if (depth > 0) for (const item of list) if (Array.isArray(item)) this.readNested(item, depth - 1);
  }

  private onMap(map: Map<unknown, unknown>, name: string, key: unknown, run: () => unknown): unknown {
    const { containers } = this;
    if (name === "get" || name === "has") containers.read(map, key);
    const result = run();
    if (VIEWS.test(name)) return this.asView(result, map, [...map.keys()]);
    if (name === "set") containers.write(map, key, map.get(key));
    else if (name === "delete") containers.remove(map, key);
    else if (name !== "get" && name !== "has") containers.refresh(map);
    return result;
  }

  /** The static methods of `Object`. */
  private onObject(name: string, [target, ...rest]: unknown[], run: () => unknown): unknown {
    if (name === "hasOwn") this.lookUp(target, rest[0]);
    if (name === "assign") rest.forEach((source) => this.readAll(source));
    const result = run();
    if (VIEWS.test(name) && this.containers.has(target))
      return this.asView(result, target, Object.keys(target).map(propertyKey));
    if (name === "assign") this.containers.refresh(target);
    return result;
  }
}
