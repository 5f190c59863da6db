// What passes between the page and a runtime's worker.

import type { CodeErrorKind } from "../solution.js";

export type Language = "java" | "python" | "javascript" | "typescript";

export interface Reply {
  /** "nothing", "promise" and "type" are what the code returned in place of a number. */
  kind: "loading" | "ready" | "number" | "nothing" | "promise" | "type" | CodeErrorKind | "timeout" | "unavailable";
  /** The answer, the share that has loaded, or the seconds of a timeout. */
  value?: number;
  detail?: string;
  line?: number;
  /** What this call printed. */
  log?: string;
  /** The call's own time in the worker. */
  milliseconds?: number;
}

/** A runtime's binary files by name, each gzipped and in pieces of base64. */
export type Assets = Record<string, string[]>;

export type Request =
  | { kind: "start"; assets: Assets; spoken: string }
  | { kind: "compile"; code: string }
  | { kind: "call"; input: number[]; isFresh: boolean };

/** A request is answered by any number of the first two, and then by one reply. */
export type Answer =
  | { kind: "progress"; share: number }
  | { kind: "print"; text: string }
  | { kind: "reply"; reply: Reply; isFatal: boolean };
