// The learner's compiled code, which answers calls with or without a trace.

import { localize } from "../i18n.js";
import type { SandboxResponse } from "../sandbox/messages.js";
import { argumentsIn, depthOf } from "../signature.js";
import type { Compile, Load, RecordedSolution, Solution } from "../solution.js";
import { type Log, MAX_LOG_CHARACTERS } from "./log.js";
import { FatalError, isFatal, responseForError, responseForValue } from "./responses.js";

/** The stacks of JavaScript and C++ hold any recursion that is less deep than this. */
const DEEP = 1000;

export interface Outcome {
  response: SandboxResponse;
  /** Whether the worker must be replaced. */
  isFatal: boolean;
}

export const failure = (error: unknown): Outcome => ({ response: responseForError(error), isFatal: isFatal(error) });

/** Messages are not compared, since an engine may quote the instrumented code in them. */
const isSame = (a: SandboxResponse, b: SandboxResponse): boolean => a.kind === b.kind && Object.is(a.value, b.value);

/** Adds the `throw`, if there was one. It may be on a later line of a statement, or in code that has no steps. */
function ended(trace: string, { kind, detail = "", line }: SandboxResponse): string {
  if (["number", "nothing", "promise", "type"].includes(kind)) return trace;
  const lastStep = trace.slice(trace.lastIndexOf("\nstep\t") + 1);
  const isElsewhere = kind === "throw" && line !== undefined && !lastStep.startsWith(`step\t${line}\t`);
  return `${trace}${isElsewhere ? `step\t${line}\t\n` : ""}throw\t${detail.replace(/[\t\r\n]/g, " ")}\n`;
}

export class Program {
  private readonly log: Log;
  private readonly beforeEach: () => void;
  private readonly load: Load;
  private solution: Solution | undefined;
  /** What a recorded run prints. It is held back, since a plain run usually follows and prints the same. */
  private held: string | undefined;

  /** Compiles and loads the code, or throws. `beforeEach` is called before each run of it. */
  constructor(compile: Compile, code: string, log: Log, beforeEach: () => void = () => undefined) {
    this.log = log;
    this.beforeEach = beforeEach;
    beforeEach();
    log.open();
    this.load = compile(code, (text) => this.print(text));
    this.solution = this.load();
  }

  call(input: number[], isFresh: boolean): Outcome {
    this.beforeEach();
    if (isFresh) this.solution = undefined;
    let start: number | undefined;
    let outcome: Outcome;
    try {
      // The log is opened after the load, whose output was already sent in response to "compile".
      const solution = (this.solution ??= this.load());
      this.log.open();
      start = performance.now();
      outcome = { response: responseForValue(solution(...argumentsIn(input))), isFatal: false };
    } catch (error) {
      outcome = failure(error);
    }
    if (outcome.response.kind === "recursion" && depthOf(argumentsIn(input)) >= DEEP)
      outcome.response = { kind: "unsupported", detail: localize("runtime", "small_stack") };
    if (start !== undefined) outcome.response.milliseconds = performance.now() - start;
    return outcome;
  }

  /** The recorded run comes first, since only it is sure to end. */
  record(input: number[]): Outcome {
    this.beforeEach();
    this.solution = undefined;
    let recorded: RecordedSolution | undefined;
    let outcome: Outcome;
    try {
      recorded = this.load.recorded?.();
      this.held = "";
      outcome = { response: responseForValue(recorded?.solution(...argumentsIn(input))), isFatal: false };
    } catch (error) {
      if (error instanceof FatalError) return { response: { kind: "unavailable" }, isFatal: true };
      outcome = failure(error);
    }
    const printed = this.held ?? "";
    this.held = undefined;
    const trace = recorded?.trace();
    if (trace && `\n${trace.slice(-5)}`.endsWith("\ncut\n")) {
      this.log.open();
      this.log.write(printed);
      return { response: { kind: "timeout", trace }, isFatal: false };
    }
    const plain = this.call(input, true);
    if (trace !== undefined && isSame(outcome.response, plain.response))
      plain.response.trace = ended(trace, plain.response) || undefined;
    return { response: plain.response, isFatal: plain.isFatal || outcome.isFatal };
  }

  private print(text: string): void {
    if (this.held === undefined) this.log.write(text);
    else if (this.held.length <= MAX_LOG_CHARACTERS) this.held += text;
  }
}
