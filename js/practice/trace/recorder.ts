// Records steps, loops, calls and variables, for the languages that run as JavaScript. Instrumented code calls these
// methods. It never says that it leaves a loop or a scope: that follows from where its next step is, so `break`,
// `continue` and labels need no hooks.

import { Containers, type Output } from "./containers.js";
import { Losses } from "./losses.js";
import type { Assignment, Loop, Signature, Sites, Span, Step } from "./sites.js";
import type { Token, ValueModel } from "./values.js";
import { Writer } from "./writer.js";

interface Local {
  readonly name: string;
  readonly span: Span;
  token: Token;
}

interface Frame {
  /** The loops and variables that have begun and not ended, oldest first. */
  readonly open: (Local | { readonly name?: undefined; readonly span: Loop })[];
  step?: Step;
  /** Whether `step` must be written again before the next event, because a callback's steps came between. */
  isInterrupted?: boolean;
}

export class Recorder implements Output {
  readonly containers: Containers;
  readonly losses = new Losses((event) => (this.isOn ? this.write(event) : (this.lost = event)));
  isOn = false;
  private readonly sites: Sites;
  private readonly writer = new Writer();
  private readonly callers: Frame[] = [];
  private frame: Frame = { open: [] };
  /** Until `begin`, the latest value of each field and global, and the line that set it. */
  private setUp: Map<string, [line: number, value: unknown, lost?: string]> | undefined = new Map();
  /** Until `begin`, what an integer last lost in the statement that is running. */
  private lost: string | undefined;

  constructor(sites: Sites, model: ValueModel) {
    this.sites = sites;
    this.containers = new Containers(model, this);
  }

  /** Starts the trace, with the fields and globals as they now are. Call this just before the solution. */
  begin(): void {
    const { setUp } = this;
    if (!setUp) return;
    this.setUp = undefined;
    this.isOn = true;
    for (const [name, [line, value, lost]] of setUp) {
      this.write(`step\t${line}\t`);
      if (lost) this.write(lost);
      this.write(`outer\t${name}\t${this.containers.token(value)}`);
    }
  }

  /** Ends the trace. Code that runs later, from a timer or a promise, is not recorded. */
  end(): string {
    this.setUp = undefined;
    this.isOn = false;
    return this.writer.text;
  }

  write(event: string): void {
    const { frame } = this;
    if (frame.isInterrupted && frame.step) this.writeStep(frame.step);
    this.writer.write(event);
  }

  /** Counts work that writes no event. */
  spend(work = 1): void {
    this.writer.spend(work);
  }

  /** Runs `action` without recording it. */
  quietly<T>(action: () => T): T {
    const { isOn } = this;
    this.isOn = false;
    try {
      return action();
    } finally {
      this.isOn = isOn;
    }
  }

  step(site: number): void {
    this.lost = undefined;
    if (!this.isOn) return this.spend();
    const step = this.sites.steps[site] as Step;
    this.moveTo(step);
    this.writeStep(step);
  }

  /** Starts a pass of the loop whose header this is. */
  next(header: number): void {
    if (!this.isOn) return this.spend();
    this.moveTo(this.sites.steps[header] as Step);
    this.write("next");
  }

  test<T>(outcome: T): T {
    if (this.isOn) this.write(outcome ? "test\t1" : "test\t0");
    return outcome;
  }

  get currentStep(): Step | undefined {
    return this.frame.step;
  }

  /** Goes back to a step, after an expression that may have had steps of its own. Returns that expression's value. */
  resume<T>(step: Step | undefined, value: T): T {
    if (!this.isOn || !step || step === this.frame.step) return value;
    this.moveTo(step);
    this.frame.step = step;
    this.frame.isInterrupted = true;
    return value;
  }

  /** Records that a variable now has this value, and returns the value. */
  set<T>(site: number, value: T): T {
    const { name, line, scope, isCaptured } = this.sites.assignments[site] as Assignment;
    if (typeof value === "function") return value;
    if (!scope || isCaptured?.()) this.setUp?.set(name, [line, value, this.lost]);
    this.lost = undefined;
    if (!this.isOn) return value;
    const token = this.containers.token(value);
    this.write(`${scope ? "var" : "outer"}\t${name}\t${token}`);
    if (!scope) return value;
    const { open } = this.frame;
    const local = open.find((each): each is Local => each.name === name && each.span.start === scope.start);
    if (local) local.token = token;
    else open.push({ name, span: scope, token });
    return value;
  }

  call(site: number, ...values: unknown[]): void {
    if (!this.isOn) return this.spend();
    const { name, parameters, scope } = this.sites.signatures[site] as Signature;
    const open = parameters.map((name, index) => ({ name, span: scope, token: this.containers.token(values[index]) }));
    this.write(`call\t${name}${open.map((local) => `\t${local.name}\t${local.token}`).join("")}`);
    this.callers.push(this.frame);
    this.frame = { open };
  }

  return<T>(value: T): T {
    if (this.isOn) this.leave(this.containers.token(value));
    return value;
  }

  returnVoid(): void {
    if (this.isOn) this.leave("~void");
  }

  /** How many calls are under way. */
  get depth(): number {
    return this.callers.length;
  }

  /** Ends the calls that an exception has left, once it is caught at this depth. */
  unwind(depth: number): void {
    this.spend();
    while (this.isOn && this.callers.length > depth) this.leave("~thrown");
  }

  private leave(token: Token): void {
    this.write(`return\t${token}`);
    this.frame = this.callers.pop() ?? this.frame;
  }

  private writeStep(step: Step): void {
    this.frame.step = step;
    this.frame.isInterrupted = false;
    this.writer.write(`step\t${step.line}\t${step.names.join(" ")}`);
  }

  /** Ends the loops and variables that the step is outside of, and enters the loop whose header it is. */
  private moveTo({ offset, loop }: Step): void {
    const { open } = this.frame;
    for (let index = open.length - 1; index >= 0; index--) {
      const { name, span } = open[index] as Frame["open"][number];
      if (offset >= span.start && offset < span.end) continue;
      open.splice(index, 1);
      this.writer.write(name === undefined ? "done" : `drop\t${name}`);
      // A trace has one variable of each name in a call, so one that was shadowed has to be set again.
      const shadowed = open.filter((each): each is Local => name !== undefined && each.name === name).at(-1);
      if (shadowed) this.writer.write(`var\t${name}\t${shadowed.token}`);
    }
    if (!loop || open.some((each) => each.name === undefined && each.span === loop)) return;
    this.writer.write(`loop\t${loop.line}`);
    open.push({ span: loop });
  }
}
