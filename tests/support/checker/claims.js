// What each kind of claim asserts, by its sentence in locales/en.json. A check throws at the first thing that is false.

import { integersIn, isClose, keysIn, namesCall, resolve, shows } from "./names.js";
import { isNumber } from "./replay.js";

export class Falsehood extends Error {}

function need(condition, otherwise) {
  if (!condition) throw new Falsehood(otherwise);
  return condition;
}

const isWrite = ({ kind }) => ["var", "outer", "put", "list", "return"].includes(kind);
const isSameCell = (one, other) => one.id !== undefined && one.id === other.id && one.key === other.key;
const isSameCall = (one, other) => one.name === other.name && `${one.values}` === `${other.values}`;

/** The check of each kind, for one run. `claims` are all that are made of it, since some refer to others. */
export function checksOf(replay, truth, claims, code) {
  const { events } = replay;
  const [solution] = replay.calls;
  const claimOf = (kind) => claims.find((claim) => claim.kind === kind);

  function cited({ at, line }, ...kinds) {
    const event = need(events[at], `there is no event ${at}`);
    need(event.line === line, `event ${at} is on line ${event.line}`);
    need(kinds.length === 0 || kinds.includes(event.kind), `event ${at} is a ${event.kind}`);
    return event;
  }

  /** Checks a fact, and gives its `event` and `value`, with its `call`, or else what its name resolves to. */
  function holds({ event: where, name, value: shown, is_call }) {
    const event = cited(where);
    if (is_call) {
      const call = event.callee ?? event.call;
      need(namesCall(replay, name, call), `the call is ${call.name}(${call.values}), not ${name}`);
      // A call that is cited where it starts has no value yet.
      if (event.callee && shown === undefined) return { event, call };
      need(shows(replay, shown, call.end?.value, call.end?.at), `${name} returns ${call.end?.value}`);
      return { event, call, write: call.end, value: call.end?.value };
    }
    const { at, id, key, value } = event;
    if (name === undefined && event.kind === "list" && shows(replay, shown, value, at))
      return { event, write: event, value };
    const meanings =
      name === undefined ? [{ id, key, value, write: replay.cell(id, key, at) }] : resolve(replay, name, at);
    const found = meanings.find((it) => shows(replay, shown, it.value, at));
    return { event, ...need(found, `${name} is ${meanings.map((it) => it.value).join(" or ") || "absent"}`) };
  }

  function written(fact) {
    const it = holds(fact);
    // A container is filled before a variable is given it, so a new table's cells are set by that too.
    const isNew = it.id && ["var", "outer"].includes(it.event.kind) && it.write?.step === it.event.step;
    need(it.write?.at === it.event.at || isNew, `event ${it.event.at} does not set ${fact.name}`);
    return it;
  }

  function read(fact) {
    const it = holds(fact);
    const { step } = it.event;
    const isRead = it.id
      ? step.events.some((e) => e.kind === "get" && isSameCell(e, it))
      : step.names.includes(fact.name);
    need(it.call || isRead, `line ${fact.event.line} does not read ${fact.name}`);
    return it;
  }

  const before = ({ name }, { id, key, event }) =>
    id ? [replay.cell(id, key, event.at - 1)] : replay.variables(name, event.at - 1, event.call);

  /** Whether indexes or arguments spell a square: side by side, in a table with a margin, or packed in one number. */
  function spells(numbers, [row, column], margins = [0]) {
    if (truth.axes === 1) return margins.some((margin) => numbers.includes(row + margin));
    const isPair = (margin) => numbers.some((it, axis) => it === row + margin && numbers[axis + 1] === column + margin);
    return margins.some(isPair) || (numbers.length <= 2 && numbers.includes(row * truth.columns + column));
  }

  function standsFor({ name, is_call }, { place }) {
    const numbers = integersIn(is_call ? name.slice(name.indexOf("(")) : keysIn(name ?? "").join(" "));
    const isPacked = is_call && numbers.includes(place[0] * truth.columns + place[1]);
    need(
      numbers.length === 0 || isPacked || spells(numbers, place, is_call ? [0] : [0, 1, 2]),
      `${name} is not (${place})`,
    );
  }

  function differs(value, expected, right) {
    need(isClose(expected, right) || Math.abs(expected - right) < 1e-15, `it should be ${right}`);
    need(!isClose(+(value ?? 0), right, 1e-12) || !isNumber(value ?? "0"), "the value is right");
  }

  /** Whether a loop over a map gave a variable an entry's key, or a part of it, which carries no value. */
  function isKey(event) {
    const own = event.kind === "var" ? (event.step?.events ?? []) : [];
    const entry = own.find(({ kind, id }) => kind === "get" && replay.containers.get(id)?.made.kind === "map");
    if (!entry || !own.some(({ kind }) => kind === "next")) return false;
    const nth = own.filter(({ kind }) => kind === "var").indexOf(event);
    return event.value === entry.key || +event.value === integersIn(entry.key)[nth];
  }

  /** The reads and returns that were summed into a write, seen through variables and its own cell. */
  function termsOf(write) {
    const isTerm = (event) => event.kind === "return" || (event.kind === "get" && !isSameCell(event, write));
    return replay
      .flow(write, (event) => isTerm(event) || isKey(event))
      .filter((event) => event !== write && isTerm(event) && isNumber(event.value));
  }

  /** The same, with those of the earlier writes to its cell, which it may have replaced. */
  function termsEverOf(write) {
    const earlier = events.filter((it) => it.at < write.at && it.kind === "put" && isSameCell(it, write));
    return [...new Set([write, ...earlier].flatMap(termsOf))];
  }

  /** The arguments of a return's call, or the keys that lead to a read's cell. */
  function numbersOf(event) {
    if (event.kind === "return") return integersIn(event.call.values.filter((it) => !it.startsWith("#")).join(" "));
    const row = events.findLast(({ at, kind, value }) => at < event.at && kind === "get" && value === event.id);
    return [...(row ? numbersOf(row) : []), ...integersIn(event.key)];
  }

  function loopAt(event) {
    const { loop, fields } = events[event.at];
    need(loop && +fields[0] === event.line, `no loop on line ${event.line} starts there`);
    return { ...loop, last: loop.end?.at ?? events.length - 1 };
  }

  return {
    threw({ event, error }) {
      need(cited(event, "throw").fields[0] === error, "the error is another");
    },
    "shared-rows"({ write, rows }) {
      const { event } = written(write);
      const [one, other] = rows.map((row) => resolve(replay, row, event.at)[0]?.value);
      need(rows[0] !== rows[1] && one?.startsWith("#") && one === other, "the rows are two lists");
      const isUnder = replay.leaves(one, event.at).some((leaf) => isSameCell(leaf, event));
      need(isUnder, "the write is to another list");
    },
    "not-a-number"({ write }) {
      const { value, write: source } = written(write);
      need(!Number.isFinite(+value), "it is finite");
      need(solution.end && !Number.isFinite(+solution.end.value), "the answer is finite");
      // "A cell" is any to which that statement gave the value.
      const isIt = (it) => it === source || (write.name === undefined && it.step === source.step && it.value === value);
      need(replay.flow(solution.end).some(isIt), "it does not reach the answer");
    },
    "past-the-end"({ cell, length, made }) {
      const { id, key, event } = read(cell);
      need(!made || cited(made).step === replay.containers.get(id).made.step, "the list was made elsewhere");
      need(replay.length(id, event.at - 1) === length && +key >= length, "it is not past the end of such a list");
    },
    "joined-text"({ write, text }) {
      const [joined, part] = [written(write), holds(text)];
      need(joined.value.startsWith('"') && part.value.startsWith('"'), "it is no text");
      need(joined.value.includes(part.value.slice(1)) && joined.event.line === part.event.line, "it is not joined");
    },
    wrapped({ event, bits, exact, result }) {
      need(`${cited(event, "wrap").fields.map(Number)}` === `${[bits, exact, result]}`, "the numbers are others");
    },
    floored({ event, exact, result }) {
      need(`${cited(event, "floor").fields.map(Number)}` === `${[exact, result]}`, "the numbers are others");
    },
    "stored-by"({ call, owner, store }) {
      const [asker, stored] = [holds(call), written(store)];
      need(namesCall(replay, owner, stored.event.call), "another call stored it");
      need(!isSameCall(asker.call, stored.event.call), "the two calls are alike");
      need(
        asker.value === stored.value && replay.flow(asker.write).includes(stored.write),
        "it is not what was stored",
      );
    },
    "keys-differ"({ call, cells }) {
      const [user, one, other] = [call, ...cells].map(holds);
      for (const it of [one, other]) need(it.event.call === user.call && isSameCell(it, it.event), "it is not used");
      need(!isSameCell(one, other), "they are one cell");
    },
    "never-set"({ cell, made }) {
      const { id, value, write } = read(cell);
      need(value === "~undefined", "it has a value");
      need(cited(made).step === replay.containers.get(id).made.step, "the list was made elsewhere");
      need(write.step === cited(made).step, "it was set since");
    },
    constant({ call }) {
      const { write } = written(call);
      need(replay.inputs(write).length === 0, "it is worked out from something");
    },
    aliased({ write, other, is_shallow }) {
      const { value: one, event } = written(write);
      const rowsOf = (id) => replay.keys(id, event.at).map((key) => replay.cell(id, key, event.at).value);
      const sharesRows = (id) => id !== one && rowsOf(id)[0]?.startsWith("#") && `${rowsOf(id)}` === `${rowsOf(one)}`;
      const isAlias = ({ value }) => (is_shallow ? sharesRows(value) : value === one);
      need(
        other !== write.name && one.startsWith("#") && resolve(replay, other, event.at).some(isAlias),
        "they are apart",
      );
    },
    "stored-other"({ call, store }) {
      const [owner, stored] = [holds(call), written(store)];
      need(stored.event.call === owner.call && stored.value !== owner.value, "it did not store another value");
      const getsBack = (it) => it.kind === "get" && it.at > owner.write.at && replay.inputs(it)[0] === stored.write;
      need(events.some(getsBack), "no later call gets it back");
    },
    outlives({ variable }) {
      const { event, value } = written(variable);
      need(event.kind === "outer" && event.at < solution.start.at, "it was not set before the call");
      const during = events.slice(solution.start.at);
      const ids = new Set([value, ...replay.leaves(value, events.length - 1).map(({ id }) => id)]);
      const changes = (it) =>
        it.kind === "outer" ? it.fields[0] === variable.name : it.kind === "put" && ids.has(it.id);
      need(during.some(changes), "the call does not change it");
      need(
        during.some(({ step }) => step?.names.includes(variable.name)),
        "the call does not read it",
      );
    },
    "fixed-condition"({ event, names, passes }) {
      const { start, last, passes: starts } = loopAt(event);
      need(starts.length === passes, `it made ${starts.length} passes`);
      const header = events.findLast(({ at, call }) => at < starts.at(-1) && call === start.call).step;
      // A `for` header also reads what it updates, outside its two semicolons.
      const line = code.split("\n")[event.line - 1];
      const condition = line.replace(/^[^;]*;([^;]*);.*/, "$1").match(/\w+/g);
      const read = new Set(header.names.filter((name) => condition.includes(name)));
      need(`${[...read].sort()}` === `${[...names].sort()}`, `it reads ${[...read]}`);
      for (const name of names) {
        const valueAt = (at) => replay.variables(name, at, start.call)[0]?.value;
        const first = valueAt(starts[0]);
        const changes = (it) =>
          ["var", "outer"].includes(it.kind)
            ? it.fields[0] === name && valueAt(it.at) !== first
            : ["put", "del", "bag"].includes(it.kind) && `#${it.fields[0]}` === first;
        need(!events.slice(starts[0], last).some(changes), `${name} changed`);
      }
    },
    looped({ event, passes, exit }) {
      const { start, end, passes: starts } = loopAt(event);
      need(starts.length === passes, `it made ${starts.length} passes`);
      if (!exit) return;
      need(cited(exit).step === end?.step && cited(exit).call === start.call, "the loop was left elsewhere");
      need(/\b(break|return|continue)\b/.test(code.split("\n")[exit.line - 1]), "that line leaves no loop");
    },
    tested({ event, outcome, variables }) {
      const { fields, step } = cited(event, "test");
      need(fields[0] === (outcome ? "1" : "0"), "it gave the opposite");
      for (const fact of variables) need(read(fact).event.step === step, `${fact.name} is from another step`);
    },
    wrote: ({ write }) => written(write),
    "decided-by"({ test, event }) {
      const asked = need(
        cited(test).step.events.findLast(({ kind }) => kind === "test"),
        "that line has no test",
      );
      const { step } = cited(event);
      const flow = replay.flow(asked);
      // A helper's test decides which of its returns is reached.
      const helpers = flow.filter(({ kind }) => kind === "return").map(({ call }) => call);
      need(
        flow.some((it) => it.step === step) || helpers.includes(cited(event).call),
        "the test does not depend on it",
      );
    },
    replaced({ write, old }) {
      const it = written(write);
      const held = need(
        before(write, it).find((was) => isClose(+was?.value, old)),
        "it held something else",
      );
      const readsIt = it.id
        ? replay.flow(it.write, (e) => e.kind === "get").some((e) => e.kind === "get" && isSameCell(e, it))
        : replay.inputs(it.write).includes(held);
      need(!readsIt, "the write reads it");
    },
    wrong({ fact, state, expected }) {
      if (fact.name === undefined && fact.value === undefined) cited(fact.event);
      const { value } = fact.name === undefined && fact.value === undefined ? {} : holds(fact);
      if (state) standsFor(fact, state);
      else need(value === solution.end?.value, `the answer is ${solution.end?.value}`);
      differs(value, expected, state ? truth.value(state) : truth.answer());
    },
    added({ call: fact, amount, state, expected }) {
      const { call } = holds(fact);
      standsFor(fact, state);
      differs(`${amount}`, expected, truth.value(state));
      const gain = ({ kind, id, key, fields }) => {
        const at = (moment) =>
          kind === "put" ? replay.cell(id, key, moment) : replay.variables(fields[0], moment, call).at(-1);
        return at(call.end.at)?.value - at(call.start.at)?.value;
      };
      const totals = events.slice(call.start.at, call.end.at).filter(({ kind }) => kind === "outer" || kind === "put");
      need(
        totals.length === 0 ? amount === 0 : totals.some((it) => isClose(gain(it), amount)),
        "it adds another amount",
      );
    },
    misread({ fact, state, expected, is_in_place }) {
      const { value, id, event } = read(fact);
      standsFor(fact, state);
      differs(value, expected, truth.value(state));
      if (!is_in_place) return;
      const table = resolve(replay, fact.name.replace(/(\[[^\]]*\]){1,2}$/, ""), event.at)[0].value;
      const ids = new Set([id, ...replay.leaves(table, event.at).map((leaf) => leaf.id)]);
      const move = replay.loops.find(({ start, end }) => start.at < event.at && !(end?.at < event.at));
      const [from, to] = [move.passes.findLast((at) => at < event.at), move.passes.find((at) => at > event.at)];
      need(
        events.slice(from, to ?? move.end?.at).some((it) => it.kind === "put" && ids.has(it.id)),
        "this move does not fill it",
      );
    },
    "added-to"({ held }) {
      const it = read(held);
      const sets = (event) => isWrite(event) && (it.id ? isSameCell(event, it) : event.fields[0] === held.name);
      need(it.event.step.events.some(sets), "that line does not add to it");
      need(+it.value !== 0, "it held nothing");
    },
    rebound({ write }) {
      const it = written(write);
      need(it.value.startsWith("#") && before(write, it).some((was) => was.value !== it.value), "it is the same table");
      need(
        replay.loops.some(({ start, end }) => start.at < it.event.at && !(end?.at < it.event.at)),
        "it is in no move",
      );
    },
    "handed-over"({ event, name, other }) {
      const { step, kind, fields, id, at } = cited(event);
      const table = resolve(replay, name, step.at)[0]?.value;
      const isCell = kind === "put" && (id === table || replay.leaves(table, at).some((it) => it.id === id));
      need(isCell || fields[0] === name, `it does not set ${name}`);
      need(step.names.includes(other.replace(/\[.*/, "")), `it does not read ${other}`);
    },
    "not-reached"({ line, between }) {
      need(!events.slice(...between).some((it) => it.kind === "step" && it.line === line), "it ran");
    },
    stray({ used, state, user, is_repeat }) {
      const { call, event } = used.is_call ? holds(used) : read(used);
      standsFor(used, state);
      if (!is_repeat) return need(!truth.isTerm(state, user), "it is a term");
      const isEarlier = call
        ? call.parent.children.some((it) => it.start.at < call.start.at && isSameCall(it, call))
        : events
            .slice(event.at, event.at + 50)
            .filter(isWrite)
            .some((write) => termsEverOf(write).filter((it) => isSameCell(it, event)).length > 1);
      need(isEarlier, "it is the first time");
    },
    overran({ call, state, next }) {
      need(holds(next).call.parent === holds(call).call, "it does not make that call");
      standsFor(call, state);
      need(truth.isBase(state), "it is no base case");
    },
    "running-sum"({ sum, state, expected }) {
      const { value } = written(sum);
      const total = truth.terms(state).reduce((all, term) => all + truth.value(term), 0);
      differs(value, expected, isClose(expected, total) ? total : total * truth.weight);
    },
    missing({ state }) {
      const wrong = need(claimOf("wrong") ?? claimOf("added"), "no value is said to be wrong");
      need(truth.isTerm(state, wrong.state), "it is no term");
      const fact = wrong.fact ?? wrong.call;
      if (fact.value === undefined) return;
      const { write, call } = holds(fact);
      const terms = wrong.kind === "added" ? call.children.map(({ end }) => end) : termsOf(write);
      // A list too short to hold the board, such as a row or the offsets, has no packed squares.
      const isShort = (it) => replay.length(it.id, it.at) < truth.rows * truth.columns;
      const isAt = (it, place) =>
        isShort(it) && truth.axes === 2 ? `${numbersOf(it).slice(-2)}` === `${place}` : spells(numbersOf(it), place);
      const hasAt = ({ values }, axis, place) =>
        `${values.slice(axis, axis + truth.axes)}` === `${place?.slice(0, truth.axes)}`;
      const axes = [...(call?.values.keys() ?? [])].filter((axis) => hasAt(call, axis, wrong.state?.place));
      // A recursive call has its square where its caller has. Keys may not say the move, so there the value must fit.
      const isUsed = (it) =>
        it.kind === "return" && it.call.name === call?.name && axes.length > 0
          ? axes.every((axis) => hasAt(it.call, axis, state.place))
          : isAt(it, state.place) && isClose(+it.value, truth.value(state));
      need(!terms.some(isUsed), "it was used");
    },
    "lacks-offset"({ event, offset, pairs }) {
      const { step, at } = cited(event);
      need(
        truth.offsets.some((jump) => `${jump}` === `${offset}`),
        "it is no jump",
      );
      need(!pairs.some((pair) => `${pair}` === `${offset}`), "the table has it");
      // The pairs are rows of one table, or are spread over two, or overlap in one.
      const lists = [...replay.containers]
        .filter(([, { made }]) => made.at <= (step.events.at(-1)?.at ?? at) || made.at < at + 100)
        .map(([id, { made }]) => ({
          made,
          numbers: replay.leaves(id, made.step?.events.at(-1).at ?? made.at).flatMap(({ value }) => integersIn(value)),
        }));
      const has = (list, numbers) => `,${list.numbers},`.includes(`,${numbers},`);
      const axes = [0, 1].map((axis) => pairs.map((pair) => pair[axis]));
      const own = lists.filter(({ made }) => made.line === event.line);
      const isSpread =
        axes.every((axis) => lists.some((list) => has(list, axis))) &&
        own.some((list) => axes.some((axis) => has(list, axis)));
      need(isSpread || own.some((list) => `${list.numbers}` === `${pairs}`), "those are not the table's pairs");
    },
    "moves-wanted"({ made, moves }) {
      need(moves === truth.k && made !== moves, `the input asks for ${truth.k}`);
      const looped = claimOf("looped");
      need(!looped || looped.passes === made, "the loop made another number of passes");
    },
  };
}
