// Where a slip first takes effect, from the traces of the right and the slipped program on one input.
// It goes by docs/trace-format.md alone, and shares nothing with the analysis that it judges.

/** These change nothing. A read of another place matters only once its value shows somewhere. */
const SILENT = ["step", "get", "drop", "loop", "cut"];
const DECLARATIONS = ["list", "map", "bag"];

/** Names each container by where it was first put, such as `dp[2]`, since ids differ between two programs. */
function namer(rows) {
  const homes = new Map();
  for (const [kind, ...fields] of rows) {
    for (const [at, field] of fields.entries()) {
      if (!field.startsWith("#") || homes.has(field)) continue;
      if (kind === "put") homes.set(field, { parent: `#${fields[0]}`, key: fields[1] });
      else if (kind === "list") homes.set(field, { parent: `#${fields[0]}`, key: "" });
      else homes.set(field, { key: fields[at - 1] });
    }
  }
  return function nameOf(id, depth = 0) {
    const { parent, key = "?" } = homes.get(id) ?? {};
    // A list can hold itself.
    return parent && depth < 4 ? `${nameOf(parent, depth + 1)}[${key}]` : key;
  };
}

/** A trace's events as `{ kind, fields, text, line, isDeclaration }`. */
function eventsOf(trace) {
  const rows = trace
    .trimEnd()
    .split("\n")
    .map((row) => row.split("\t"));
  const nameOf = namer(rows);
  const lines = [0];
  const declared = new Set();
  const events = [];
  for (const [kind, ...fields] of rows) {
    if (kind === "step") {
      lines[lines.length - 1] = Number(fields[0]);
      declared.clear();
    }
    if (DECLARATIONS.includes(kind)) declared.add(fields[0]);
    if (SILENT.includes(kind)) continue;
    const isOnContainer = [...DECLARATIONS, "put", "del"].includes(kind);
    const named = fields.map((field, at) =>
      isOnContainer && at === 0 ? nameOf(`#${field}`) : field.startsWith("#") ? nameOf(field) : field,
    );
    const isDeclaration = isOnContainer && declared.has(fields[0]);
    events.push({ kind, fields: named, text: `${kind} ${named.join(" ")}`, line: lines.at(-1), isDeclaration });
    if (kind === "call") lines.push(lines.at(-1));
    if (kind === "return") lines.pop();
  }
  return events;
}

/** The first of the slipped events that the right run does not have in that place. */
const firstDifference = (right, slipped) => slipped.find(({ text }, at) => text !== right[at]?.text);

/** What is done to tables, calls and results. Making a table does not count, or a wrong size could never throw fairly. */
const outward = (events) =>
  events.filter(
    ({ kind, isDeclaration }) => ["put", "del", "call", "return", "throw"].includes(kind) && !isDeclaration,
  );

/** Leaves out the right run's writes to places that the slipped run's tables lack, as when a shorter one is filled. */
function withinTablesOf(slipped, right) {
  const sizes = new Map(
    slipped
      .filter(({ kind }) => DECLARATIONS.includes(kind))
      .map(({ kind, fields: [name, size] }) => [name, kind === "list" ? Number(size) : Infinity]),
  );
  return right.filter(
    ({ kind, fields: [name, key] }) => kind !== "put" || (sizes.has(name) && !(key >= sizes.get(name))),
  );
}

/**
 * The lines of the slipped program at which it first takes effect: where the runs first differ, and where it throws,
 * if nothing outward differed before that. A statement that was moved, or now does nothing, is left out of both runs,
 * so that its effect is the first value that it changes.
 */
export function firstEffects(rightTrace, slippedTrace, { typed, origins, moved }) {
  const slipped = eventsOf(slippedTrace).filter(
    ({ kind, line }) => kind === "throw" || !moved.includes(origins[line - 1]),
  );
  const absent = moved.length > 0 ? moved : typed.filter((line) => !slipped.some((event) => event.line === line));
  const right = eventsOf(rightTrace).filter(({ line }) => !absent.includes(line));
  const first = firstDifference(right, slipped);
  // Past the cap, the right run is unknown.
  if (!first || (rightTrace.endsWith("\ncut\n") && slipped.indexOf(first) >= right.length)) return [];
  const firstOutward = firstDifference(withinTablesOf(slipped, outward(right)), outward(slipped));
  return [first.line, ...(firstOutward?.kind === "throw" ? [firstOutward.line] : [])].filter(Boolean);
}
