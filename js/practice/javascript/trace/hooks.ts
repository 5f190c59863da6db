// What rewritten JavaScript calls in place of reading and writing properties, calling methods and iterating.

import type { Recorder } from "../../trace/recorder.js";
import { type Callable, Library, type Shape } from "./library.js";
import { type JavaScriptValues, isList, isPlain, propertyKey } from "./values.js";

type Indexable = Record<PropertyKey, unknown>;

/** One link of a chain such as `memo[k]?.get(key)`. It keeps the object that its value came from, for `this`. */
class Link {
  constructor(
    private readonly tables: Tables,
    readonly value: unknown,
    private readonly self?: unknown,
    private readonly name = "",
  ) {}

  /** Undefined if the value is, so that `?.` after this ends the chain as it would have. */
  get optional(): this | undefined {
    return this.value === undefined || this.value === null ? undefined : this;
  }

  dot(name: string): Link {
    return new Link(this.tables, this.tables.read(this.value, name, false), this.value, name);
  }

  at(key: unknown): Link {
    return new Link(this.tables, this.tables.read(this.value, propertyKey(key), true), this.value);
  }

  call(...args: unknown[]): Link {
    return new Link(this.tables, this.tables.library.call(this.value as Callable, this.self, this.name, args));
  }
}

/** A property as a target. Any operator or pattern can assign to `value`, and does so in its usual order. */
class Place {
  constructor(
    private readonly tables: Tables,
    private readonly object: unknown,
    private readonly key: PropertyKey,
    private readonly isComputed: boolean,
  ) {}

  get value(): unknown {
    return this.tables.read(this.object, this.key, this.isComputed);
  }

  set value(value: unknown) {
    this.tables.write(this.object, this.key, value, this.isComputed);
  }
}

export class Tables {
  readonly library: Library;

  constructor(
    private readonly recorder: Recorder,
    private readonly values: JavaScriptValues,
  ) {
    this.library = new Library(recorder);
  }

  link(value: unknown): Link {
    return new Link(this, value);
  }

  place(object: unknown, key: unknown, isComputed: boolean): Place {
    return new Place(this, object, propertyKey(key), isComputed);
  }

  read(object: unknown, key: PropertyKey, isComputed: boolean): unknown {
    const value = (object as Indexable)[key];
    if (typeof value !== "function" && this.isPlace(object, key, isComputed))
      this.recorder.containers.read(object, key);
    return value;
  }

  write(object: unknown, key: PropertyKey, value: unknown, isComputed: boolean): void {
    // Outside strict mode, a write to a number or to a frozen object is ignored. This file is strict.
    if (object === undefined || object === null) throw new TypeError();
    if (!Reflect.set(Object(object) as object, key, value, object)) return;
    const { containers } = this.recorder;
    if (isComputed && isPlain(object)) this.values.maps.add(object);
    if (isList(object) && key === "length") return containers.refresh(object);
    if (!this.isPlace(object, key, isComputed)) return;
    // A typed array rounds what it is given, and ignores a write past its ends.
    if (!ArrayBuffer.isView(object)) containers.write(object, key, value);
    else if (key in object) {
      const stored = Reflect.get(object, key) as number | bigint;
      if (/Int|Uint/.test(object.constructor.name) && typeof value === typeof stored)
        this.recorder.losses.fit(8 * (object as Int32Array).BYTES_PER_ELEMENT, value as typeof stored, stored);
      containers.write(object, key, stored);
    }
  }

  /** Returns an operand that is about to be made an integer of 32 bits. */
  asInteger<T>(value: T, isUnsigned = false): T {
    if (typeof value === "number") this.recorder.losses.fit(32, value, isUnsigned ? value >>> 0 : value | 0);
    return value;
  }

  bitwise(operator: string, left: unknown, right: unknown, operate: (a: unknown, b: unknown) => number): number {
    const result = operate(this.asInteger(left, operator === ">>>"), this.asInteger(right));
    if (operator !== "<<" || typeof left !== "number" || typeof right !== "number" || !(left | 0)) return result;
    return this.recorder.losses.fit(32, (left | 0) * 2 ** (right | 0), result);
  }

  /** The `delete` operator. */
  remove(object: Indexable, key: unknown): boolean {
    const name = propertyKey(key);
    const isDeleted = Reflect.deleteProperty(object, name);
    if (this.recorder.containers.has(object)) this.recorder.containers.remove(object, name);
    return isDeleted;
  }

  /** The `in` operator. */
  has(key: unknown, object: object): boolean {
    const name = propertyKey(key);
    this.library.lookUp(object, name);
    return name in object;
  }

  /** Returns a value that is about to be spread or copied. */
  whole<T>(value: T): T {
    this.library.readAll(value);
    return value;
  }

  /** Returns a value that is about to be destructured. */
  unpack<T>(value: T, shape: Shape): T {
    this.library.unpack(value, shape);
    return value;
  }

  /** Returns its first argument. The others are evaluated after it, for their effects. */
  first<T>(value: T): T {
    return value;
  }

  callback(action: Callable, parameters: Shape[], header?: number): Callable {
    this.library.callbacks.set(action, { header, parameters });
    return action;
  }

  /** The items of a `for…of` loop. Its header's step begins again after each pass. */
  *items(source: Iterable<unknown>, shape: Shape, header?: number): Generator {
    const readNext = this.library.reader(source);
    for (const item of source) {
      readNext();
      yield this.unpack(item, shape);
      if (header !== undefined) this.recorder.step(header);
    }
  }

  /** The keys of a `for…in` loop. */
  *keys(source: object): Generator<string> {
    for (const key in source) {
      this.library.lookUp(source, key);
      yield key;
    }
  }

  /** Whether a property is a place in a table, unlike `length` or a field of a record. */
  private isPlace(object: unknown, key: PropertyKey, isComputed: boolean): boolean {
    if (isComputed) return isPlain(object) || object instanceof Map || (isList(object) && key !== "length");
    return isPlain(object) && this.recorder.containers.has(object);
  }
}
