// The two ways in which code fails to compile. When it is unclear which applies, it is refused.

import { CodeError } from "../solution";
import { say } from "../words";

export type MessageId = Parameters<typeof say<"java">>[1];
export type Slots = Record<string, string | number>;

interface Place {
  readonly line: number;
}

/** javac would reject this too. */
export function reject(at: Place, id: MessageId, slots?: Slots): never {
  throw new CodeError("syntax", say("java", id, slots), at.line);
}

/** This may be valid Java, but is outside the subset. */
export function refuse(at: Place, id: MessageId, slots?: Slots): never {
  throw new CodeError("unsupported", say("java", id, slots), at.line);
}

/** Refuses a piece of code that can be quoted, such as a class or a method. */
export function lack(at: Place, feature: string): never {
  refuse(at, "unsupported", { feature });
}
