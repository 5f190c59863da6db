// The hooks of hooks.h. They turn addresses into variables and places, and pass them to the shared recorder.

import type { Recorder } from "../../trace/recorder.js";
import type { Step } from "../../trace/sites.js";
import { ACCESS, type Plan, type Uses, type Variable } from "./context.js";
import type { Part, Reader, Reading, Region } from "./readings.js";
import { type Slot, Table, Tables, type Value, isSame, ownTable } from "./tables.js";

interface Frame {
  /** For each of its variables, the binding that it hides, which is that of an earlier call. */
  readonly hidden: Map<Variable, Binding | undefined>;
  readonly bindings: Map<Variable, Binding>;
  uses?: Uses;
  /** What its step may have changed by the time that it ends. */
  readonly lent: Set<Slot>;
}

interface Binding {
  readonly variable: Variable;
  readonly frame: Frame | undefined;
  slot: Slot;
  /** The table's place that it refers to, or whose entry. */
  place?: Slot;
  /** Its value as the trace last had it. */
  shown?: Value;
}

const newFrame = (): Frame => ({ hidden: new Map(), bindings: new Map(), lent: new Set() });

export class Tracer {
  private readonly tables: Tables;
  private readonly callers: Frame[] = [];
  private frame = newFrame();
  /** The frame whose parameters are being bound. */
  private callee = newFrame();
  private readonly bindings = new Map<Variable, Binding>();
  /** Until the solution is called, how to read each field and global. A constructor may yet change them. */
  private setUp: Map<Variable, () => Reading> | undefined = new Map();
  /** What is being assigned to. It has its new value by the next hook. */
  private written: { slot: Slot; binding?: Binding } | undefined;

  /** The trace starts at the first call of `entry`, and ends when that returns. */
  constructor(
    private readonly plan: Plan,
    private readonly entry: string,
    private readonly recorder: Recorder,
    private readonly reader: Reader,
  ) {
    this.tables = new Tables(recorder.containers);
  }

  imports(): WebAssembly.ModuleImports {
    const { recorder, plan } = this;
    const hook =
      (action: (...values: never[]) => void) =>
      (...values: never[]): void => {
        if (!recorder.isOn) return recorder.spend();
        this.finishWrite();
        action(...values);
      };
    return {
      trace_part: (...part: Part) => this.reader.part(part),
      trace_bind: (site: number, address: number, size: number, show: number, ...rowSizes: number[]) =>
        this.bind(plan.variables[site] as Variable, { address, size }, () =>
          this.reader.read(address, size, show, rowSizes),
        ),
      trace_call: (site: number) => this.call(site),
      trace_step: hook((site: number) => this.step(site)),
      trace_end_step: hook(() => this.endStep()),
      trace_next: hook((header: number) => recorder.next(header)),
      trace_test: hook((outcome: number) => recorder.test(outcome)),
      trace_pass: hook((header: number, address: number, size: number) => {
        if (recorder.currentStep !== plan.sites.steps[header]) this.step(header);
        this.get(this.tables.find({ address, size }));
      }),
      trace_leave: hook((address: number, size: number, show: number) => this.leave(address, size, show)),
      trace_allocate: hook((address: number, size: number, show: number) =>
        this.tables.open(this.reader.read(address, size, show), () => true),
      ),
      trace_use_variable: hook((site: number, access: number) => this.useVariable(this.bindingAt(site), access)),
      trace_use_place: hook((site: number, access: number, address: number, size: number) =>
        this.usePlace(this.bindingAt(site), access, { address, size }),
      ),
    };
  }

  private bindingAt(site: number): Binding | undefined {
    return this.bindings.get(this.plan.variables[site] as Variable);
  }

  private step(site: number): void {
    const { offset } = this.plan.sites.steps[site] as Step;
    for (const variable of this.frame.bindings.keys()) {
      if (!variable.span || (offset >= variable.span.start && offset < variable.span.end)) continue;
      this.frame.bindings.delete(variable);
      this.bindings.delete(variable);
    }
    this.frame.uses = this.plan.uses[site];
    this.recorder.step(site);
  }

  private bind(variable: Variable, region: Region, read: () => Reading): void {
    const { span, isParameter, isReference, isUnset } = variable;
    if (!span && this.setUp) return void this.setUp.set(variable, read);
    // The solution's own parameters are bound just before the trace starts.
    if (!this.recorder.isOn && !(isParameter && this.setUp)) return;
    if (!span && this.bindings.has(variable)) return;
    this.finishWrite();

    const frame = span && (isParameter ? this.callee : this.frame);
    const found = isReference ? this.tables.find(region) : undefined;
    const isAlias = found?.reading.address === region.address && (found.place || ownTable(found));
    const binding = { variable, frame, place: found?.place && found } as Binding;
    const isLive = (): boolean => !frame || frame.bindings.get(variable) === binding;
    if (frame && !frame.hidden.has(variable)) frame.hidden.set(variable, this.bindings.get(variable));
    frame?.bindings.set(variable, binding);
    this.bindings.set(variable, binding);
    binding.slot = found && isAlias ? found : this.tables.open(read(), isLive);
    binding.shown = binding.slot.value;
    variable.isPlace = binding.slot.place !== undefined && typeof binding.shown === "number";
    if (!isParameter && !(isUnset && !ownTable(binding.slot) && typeof binding.shown !== "string")) this.show(binding);
  }

  private show(binding: Binding): void {
    const [local, outer] = binding.variable.assignments;
    binding.shown = binding.slot.value;
    this.recorder.set(binding.frame === this.frame ? local : outer, binding.shown);
  }

  private begin(setUp: Map<Variable, () => Reading>): void {
    this.setUp = undefined;
    for (const [variable, read] of setUp) {
      const binding = { variable, frame: undefined, slot: this.tables.open(read(), () => true) };
      this.bindings.set(variable, binding);
      this.show(binding);
    }
    this.recorder.begin();
  }

  private call(site: number): void {
    const { callee, recorder } = this;
    this.callee = newFrame();
    if (this.setUp && this.plan.sites.signatures[site]?.name === this.entry) this.begin(this.setUp);
    if (!recorder.isOn) return recorder.spend();
    this.finishWrite();
    recorder.call(site, ...[...callee.bindings.values()].map(({ shown }) => shown));
    this.callers.push(this.frame);
    this.frame = callee;
  }

  private leave(address: number, size: number, show: number): void {
    const { frame, recorder } = this;
    this.endStep();
    if (show) recorder.return(this.tables.open(this.reader.read(address, size, show), () => false).value);
    else recorder.returnVoid();
    frame.bindings.clear();
    for (const [variable, binding] of frame.hidden) {
      if (binding) this.bindings.set(variable, binding);
      else this.bindings.delete(variable);
    }
    this.frame = this.callers.pop() ?? frame;
    if (recorder.depth === 0) recorder.end();
  }

  private useVariable(binding: Binding | undefined, access: number): void {
    if (!binding) return;
    if (access & ACCESS.read && !(binding.slot.value instanceof Table)) this.get(binding.place);
    this.use(binding.slot, access & ~ACCESS.lend, binding);
  }

  private usePlace(binding: Binding | undefined, access: number, region: Region): void {
    let slot = this.tables.find(region);
    const root = binding?.slot.value;
    if (!slot && root instanceof Table && root.reading.kind !== "bag" && root.isLive) {
      // Either a map has just made the entry, or the place has no address, as in a vector<bool>.
      this.refresh([root.owner], region);
      slot = this.tables.find(region);
      if (!slot && access & ACCESS.write) this.frame.lent.add(root.owner);
    }
    if (!slot) return;
    if (access & ACCESS.read) this.get(slot);
    if (slot.isHidden) this.written = { slot };
    this.use(slot, access);
  }

  private get(slot: Slot | undefined): void {
    if (!slot?.place || !slot.isLive()) return;
    // Code without hooks may have written it.
    if (typeof slot.value === "number" && !slot.isHidden) this.refresh([slot]);
    this.recorder.containers.read(slot.place.table, slot.place.key);
  }

  private use(slot: Slot, access: number, binding?: Binding): void {
    const { lent } = this.frame;
    if (access & ACCESS.scan) this.recorder.containers.readAll(slot.value);
    if (access & ACCESS.lend) this.lend(slot);
    // A container that is assigned to may have taken its items from another, which the step has lent.
    if (access & ACCESS.exchange || (access & ACCESS.write && ownTable(slot))) lent.add(slot);
    else if (access & ACCESS.write) this.written = { slot, binding };
  }

  /** Notes that the step may change this slot's table, and the rows that it points to. */
  private lend({ value }: Slot): void {
    if (!(value instanceof Table) || this.frame.lent.has(value.owner)) return;
    this.frame.lent.add(value.owner);
    for (const item of value.items.values()) if (!ownTable(item)) this.lend(item);
  }

  private finishWrite(): void {
    if (!this.written) return;
    const { slot, binding } = this.written;
    this.written = undefined;
    this.tables.refresh([slot]);
    this.tables.put(slot);
    if (binding) this.show(binding);
  }

  private refresh(slots: Slot[], hidden?: Region): void {
    for (const slot of this.tables.refresh(slots, hidden)) this.tables.put(slot);
  }

  /** Records what the library, or a function that took a reference, has changed. */
  private endStep(): void {
    const { uses, lent } = this.frame;
    const bindings = [...(uses?.read ?? []), ...(uses?.lent ?? [])].flatMap((each) => this.bindings.get(each) ?? []);
    for (const { variable, slot } of bindings) {
      if (!ownTable(slot)) lent.add(slot);
      if (uses?.lent.has(variable)) this.lend(slot);
    }
    this.refresh([...lent].filter((slot) => slot.isLive()));
    lent.clear();
    for (const binding of bindings) if (!isSame(binding.shown, binding.slot.value)) this.show(binding);
  }
}
