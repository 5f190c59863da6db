// What every object but a string, an array or a lambda extends.

const identities = new WeakMap<object, number>();
let lastIdentity = 0;

/** Arbitrary, as it is in Java. */
export function identityHash(object: object): number {
  let hash = identities.get(object);
  if (hash === undefined) identities.set(object, (hash = Math.imul(++lastIdentity, 0x9e3779b1) >>> 1));
  return hash;
}

export abstract class Instance {
  abstract get className(): string;

  /** Present if its class is Comparable. */
  compareTo?(other: unknown): number;

  equals(other: unknown): boolean {
    return this === other;
  }

  hashCode(): number {
    return identityHash(this);
  }

  toString(): string {
    return `${this.className}@${(this.hashCode() >>> 0).toString(16)}`;
  }
}
