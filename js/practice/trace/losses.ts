// Records what integers lose: the `wrap` and `floor` events. Each method returns the result that it is given.

type Numeric = number | bigint;

export class Losses {
  constructor(private readonly write: (event: string) => void) {}

  wrap<T extends Numeric>(bits: number, exact: Numeric, result: T): T {
    this.write(`wrap\t${bits}\t${exact}\t${result}`);
    return result;
  }

  floor<T extends Numeric>(exact: number, result: T): T {
    this.write(`floor\t${exact}\t${result}`);
    return result;
  }

  /** For an operation or a conversion that should have given `exact`, in an integer of `bits` bits. */
  fit<T extends Numeric>(bits: number, exact: Numeric, result: T): T {
    if (typeof exact === "bigint") return exact === BigInt(result) ? result : this.wrap(bits, exact, result);
    if (Math.trunc(exact) !== Number(result)) return this.wrap(bits, exact, result);
    return Number.isInteger(exact) ? result : this.floor(exact, result);
  }

  quotient<T extends Numeric>(bits: number, dividend: T, divisor: T, result: T): T {
    const [a, b] = [BigInt(dividend), BigInt(divisor)];
    return a % b ? this.floor(Number(a) / Number(b), result) : this.fit(bits, a / b, result);
  }
}
