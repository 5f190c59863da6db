// Records runs in Node, and replays their traces by docs/trace-format.md alone.

import assert from "node:assert/strict";
import { importPractice } from "./runtimes.js";

const practice = await importPractice(
  ...["worker/program.ts", "worker/log.ts", "java/index.ts", "javascript/index.ts", "typescript/index.ts"],
);
const COMPILERS = {
  java: practice.compileJava,
  javascript: practice.compileJavaScript,
  typescript: practice.compileTypeScript,
};

/** The response to a "record" request, with all that was printed. */
export function record(language, code, input = [3, 2, 0, 0]) {
  let printed = "";
  const log = new practice.Log((text) => (printed += text));
  const { response } = new practice.Program(COMPILERS[language], code, log).record(input);
  return { ...response, log: printed + log.close() };
}

/** What one call prints and gives, in the plain run and in the recorded one. */
export function bothRuns(language, code, input) {
  let printed;
  const load = COMPILERS[language](code, (text) => (printed += text));
  return [load, () => load.recorded().solution].map((loadSolution) => {
    const solution = loadSolution();
    printed = "";
    try {
      return { value: solution(...input), printed };
    } catch ({ kind }) {
      return { kind, printed };
    }
  });
}

/** A trace with spaces for tabs, and with each step and its events on one line. */
export const brief = (trace) =>
  trace
    .trimEnd()
    .split("\n")
    .map((event) => event.replaceAll("\t", " ").trimEnd())
    .join("; ")
    .replace(/; (?=step )/g, "\n");

const VALUE = /^(-?(\d+(\.\d+)?(e[+-]\d+)?|Infinity)|NaN|#\d+|\([^()]+\)|["~].*)$/su;

/**
 * Replays a trace, and fails if it breaks the format. Returns a function that gives the last value of a variable or
 * field, with lists as arrays and maps as objects.
 */
export function replay(trace) {
  const containers = new Map();
  const latest = new Map();
  const frames = [{ loops: 0, locals: new Set() }];
  const container = (id) => containers.get(id) ?? assert.fail(`#${id} is not declared`);
  function checked(value) {
    assert.match(value, VALUE);
    if (value.startsWith("#")) container(value.slice(1));
    return value;
  }
  function plain(value) {
    if (!value.startsWith("#")) return /^["~(]/.test(value) ? value.replace(/^"/, "") : Number(value);
    const places = container(value.slice(1));
    if (Array.isArray(places)) return places.map(plain);
    return places instanceof Map ? Object.fromEntries([...places].map((entry) => entry.map(plain))) : places;
  }

  const events = trace.split("\n");
  assert.equal(events.pop(), "");
  assert.ok(events.length <= 300_000 && Buffer.byteLength(trace) <= 8_000_000);
  for (const [index, event] of events.entries()) {
    const [kind, ...fields] = event.split("\t");
    const [first, second, third] = fields;
    const frame = frames.at(-1);
    const actions = {
      step: () => assert.match(event, /^step\t[1-9]\d*\t[^\t]*$/),
      test: () => assert.match(first, /^[01]$/),
      loop: () => frame.loops++,
      next: () => assert.ok(frame.loops > 0),
      done: () => assert.ok(frame.loops-- > 0),
      call() {
        fields.forEach((field, place) => place > 0 && place % 2 === 0 && checked(field));
        frames.push({ loops: 0, locals: new Set(fields.filter((_, place) => place % 2 === 1)) });
      },
      return: () => assert.ok(checked(first) && frames.pop() && frames.length > 0),
      var: () => frame.locals.add(first) && latest.set(first, checked(second)),
      outer: () => latest.set(first, checked(second)),
      drop: () => assert.ok(frame.locals.delete(first), event),
      list: () => containers.set(first, new Array(Number(second)).fill(checked(third))),
      map: () => containers.set(first, new Map()),
      bag: () => containers.set(first, { size: Number(second) }),
      get: () => assert.ok(container(first) && checked(second)),
      put() {
        const places = container(first);
        if (places instanceof Map) return places.set(checked(second), checked(third));
        assert.ok(Array.isArray(places) && !(second > places.length), event);
        places[second < 0 ? places.length + Number(second) : second] = checked(third);
      },
      del: () => (container(first).delete ? container(first).delete(second) : container(first).splice(second)),
      wrap: () => assert.ok(/^(8|16|32|64|128)$/.test(first) && checked(second) !== checked(third), event),
      floor: () => assert.ok(checked(first) && /^-?\d/.test(checked(second)), event),
      throw: () => assert.equal(index, events.length - 1),
      cut: () => assert.equal(index, events.length - 1),
    };
    actions[kind]();
  }
  if (!/^(throw|cut)/.test(events.at(-1))) assert.equal(frames.length, 1, "a call never returns");
  return (name) => plain(latest.get(name));
}
