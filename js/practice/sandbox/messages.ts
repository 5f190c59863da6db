// The messages between the page and the worker that runs a learner's code.

import type { Signature } from "../signature.js";
import type { CodeErrorKind } from "../solution.js";

export type Language = "java" | "python" | "javascript" | "typescript" | "cpp";

export interface SandboxResponse {
  /**
   * If the code returns no number, the kind is "nothing" (undefined or None), "promise", or "type" (any other
   * value).
   */
  kind: "loading" | "ready" | "number" | "nothing" | "promise" | "type" | CodeErrorKind | "timeout" | "unavailable";
  /**
   * For "number", the answer. For "loading", the progress from 0 to 1. For "timeout", the limit in seconds, unless
   * it was a trace's cap that stopped the run.
   */
  value?: number;
  detail?: string;
  line?: number;
  /** What this call printed. */
  log?: string;
  /** How long the solution ran, measured in the worker. */
  milliseconds?: number;
  /** In response to "record", unless the run could not be recorded faithfully. See docs/trace-format.md. */
  trace?: string;
  /** In response to "compile", a sentence for each thing that was assumed about the code. */
  assumed?: string[];
  /** With `assumed`, the code rewritten as the judge needs it, if that could be done. */
  mended?: string;
}

/** A runtime's binary files, by name. Each is gzipped and split into base64 pieces. */
export type Assets = Record<string, string[]>;

export type WorkerRequest =
  | { kind: "start"; assets: Assets; locale: string }
  | { kind: "compile"; code: string; signature: Signature }
  | { kind: "call"; input: number[]; isFresh: boolean }
  | { kind: "record"; input: number[] };

/** For each request, the worker sends any number of "progress" and "print" messages, and then one "response". */
export type WorkerMessage =
  | { kind: "progress"; fraction: number }
  | { kind: "print"; text: string }
  | { kind: "response"; response: SandboxResponse; isFatal: boolean };
