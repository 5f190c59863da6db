// A trace, replayed by docs/trace-format.md alone. Values and keys stay as the trace writes them.

export const isNumber = (value) => /^(-?\d|NaN$|-?Infinity$)/.test(value ?? "");

const latest = (writes, at) => writes?.findLast((write) => write.at <= at);
const append = (map, key, item) => (map.get(key) ?? map.set(key, []).get(key)).push(item);

export class Replay {
  /** Each has its `kind`, `fields`, `line`, `call` and `step`. A write has a `value`, and a `get` has what it read. */
  events = [];
  calls = [];
  loops = [];
  containers = new Map();
  outers = new Map();

  constructor(trace) {
    let call = { variables: new Map(), loops: [], children: [] };
    let lastStep;
    for (const [at, text] of trace.replace(/\n$/, "").split("\n").entries()) {
      const [kind, ...fields] = text.split("\t");
      const [first, second, third] = fields;
      const event = { at, kind, fields, call };
      this.events.push(event);
      if (kind === "step") lastStep = call.step = { at, line: +first, names: second?.split(" ") ?? [], events: [] };
      event.step = kind === "throw" ? lastStep : call.step;
      event.step?.events.push(event);
      event.line = event.step?.line;

      if (kind === "call") {
        const parent = call;
        call = event.callee = { name: first, start: event, parent, variables: new Map(), loops: [], children: [] };
        call.values = fields.filter((_, index) => index > 0 && index % 2 === 0);
        call.values.forEach((value, index) => append(call.variables, fields[2 * index + 1], { ...event, value }));
        parent.children.push(call);
        this.calls.push(call);
      } else if (kind === "return") {
        event.value = first;
        call.end = event;
        for (const loop of call.loops) loop.end = event;
        call = call.parent;
      } else if (kind === "loop") {
        call.loops.push((event.loop = { start: event, passes: [] }));
        this.loops.push(event.loop);
      } else if (kind === "next") call.loops.at(-1).passes.push(at);
      else if (kind === "done") call.loops.pop().end = event;
      else if (kind === "var" || kind === "drop" || kind === "outer") {
        event.value = second;
        append(kind === "outer" ? this.outers : call.variables, first, event);
      } else if (kind === "list" || kind === "map") {
        event.value = third;
        const lengths = kind === "list" ? [{ at, length: +second }] : undefined;
        this.containers.set(`#${first}`, { made: event, lengths, cells: new Map() });
      } else if (kind === "bag") {
        const container = this.containers.get(`#${first}`);
        if (container) container.bagFrom ??= at;
      } else if (kind === "put" || kind === "get" || kind === "del") this.#access(event, `#${first}`, second, third);
    }
  }

  #access(event, id, written, value) {
    const { at, kind } = event;
    const container = this.containers.get(id);
    if (!container) return;
    const length = this.length(id, at);
    const key = length !== undefined && +written < 0 ? `${length + +written}` : written;
    Object.assign(event, { id, key, value: kind === "get" ? this.cell(id, key, at)?.value : value });
    if (kind === "get") return;
    append(container.cells, key, event);
    if (kind === "put" && +key >= length) container.lengths.push({ at, length: +key + 1 });
    if (kind === "del" && length !== undefined) {
      for (let index = +key + 1; index < length; index++) append(container.cells, `${index}`, event);
      container.lengths.push({ at, length: +key });
    }
  }

  length(id, at) {
    return latest(this.containers.get(id)?.lengths, at)?.length;
  }

  /** The event that gave a cell the value that it has once `at` has happened. */
  cell(id, key, at) {
    const { cells, made, lengths } = this.containers.get(id) ?? {};
    return latest(cells?.get(key), at) ?? (lengths && +key >= 0 && +key < lengths[0].length ? made : undefined);
  }

  keys(id, at) {
    const { cells, bagFrom } = this.containers.get(id) ?? {};
    if (!cells || bagFrom <= at) return [];
    const keys = new Set([...Array(this.length(id, at) ?? 0).keys()].map(String).concat([...cells.keys()]));
    return [...keys].filter((key) => this.cell(id, key, at)?.value !== undefined);
  }

  /** The writes that a name may mean in a call. The trace writes a field and a local of one name alike. */
  variables(name, at, call = this.events[at].callee ?? this.events[at].call) {
    let local;
    for (let scope = call; scope && local?.value === undefined; scope = scope.parent) {
      if (scope === call || scope.name !== call.name) local = latest(scope.variables.get(name), at);
    }
    return [local, latest(this.outers.get(name), at)].filter((write) => write?.value !== undefined);
  }

  /** Every `{ keys, id, key, value }` under a container that is no container itself. */
  leaves(id, at, keys = [], above = []) {
    return this.keys(id, at).flatMap((key) => {
      const { value } = this.cell(id, key, at);
      if (!this.containers.has(value)) return [{ keys: [...keys, key], id, key, value }];
      return above.includes(value) ? [] : this.leaves(value, at, [...keys, key], [...above, id]);
    });
  }

  /** The events that an event's value may have been worked out from directly. */
  inputs({ at, kind, id, key, step, call }) {
    if (kind === "get") return [this.cell(id, key, at)].filter(Boolean);
    if (!step) return [];
    const before = step.events.filter((event) => event.at < at);
    return [
      ...before.filter((event) => event.kind === "get"),
      ...before.flatMap((event) => event.callee?.end ?? []),
      ...step.names.flatMap((name) => this.variables(name, at - 1, call)),
    ];
  }

  /** All that flowed into an event, going no further back than the events that `isSource` picks. */
  flow(event, isSource = () => false) {
    const found = new Set([event]);
    for (const next of found) {
      if (next === event || !isSource(next)) for (const input of this.inputs(next)) found.add(input);
    }
    return [...found];
  }
}
