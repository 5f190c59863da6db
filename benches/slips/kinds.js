// The kinds of slip. Each has rules, which give every edit that they can make to a solution's lines, and the mistakes
// that it `may` amount to. To name any other is a false cause.

import { replacing, retyped, throughout } from "./source.js";
import { misplacedReset, missingHandover, missingReset, testsOutOfOrder, wrongDepth } from "./statements.js";
import { outerVariable, twinVariable } from "./variables.js";

const LOOP = /^\s*(for|while)\b/;
const TEST = /\bif\b|^\s*return .*[<>]|=> .* [<>]/;
const ALLOCATION = /new \w+\[|Array\(|length:|vector<|\[[\d.-]+\] \* |^\s*(double|bool) \w+\[/;
const JUMPS = /(-?[12]\b\D+){7}|(-?\b[01]\b[,\s\][(){}]+){4}/;
const KEY = /\b(key|id|state) = /;
const COUNTS = ["one-move-short", "one-move-extra"];
const OVERFLOWS = ["int32-overflow", "int64-overflow", "float-overflow"];

/** Leaves one part out of a memo's tuple, wherever it is written. */
function shortTuple(lines) {
  const code = lines.join("\n");
  const [tuple, ...parts] = code.match(/\((\w+), (\w+), (\w+)\)(?= in )/) ?? [];
  return parts.map((part) => {
    const shorter = `(${parts.filter((other) => other !== part).join(", ")})`;
    const retype = (line) => line.replace(`${tuple} in`, `${shorter} in`).replace(`[${tuple}]`, `[${shorter}]`);
    return retyped(lines, lines.map(retype));
  });
}

/** Where `cur = next` ends a move, makes `next` the same table as `cur`, not a new one. */
function oneGridForTwo(lines) {
  const [, current, next] = lines.join("\n").match(/^ {8,}(\w+) = ([A-Za-z]\w+);?$/m) ?? [];
  return next ? replacing(new RegExp(`(?<=\\b${next}(: \\S+)? = )[^;]+`), current)(lines) : [];
}

export const KINDS = {
  "wrong variable": {
    rules: [twinVariable, outerVariable, replacing(/(?<=range\(|<=? )[kK]\b/, (k) => (k === "k" ? "n" : "N"), LOOP)],
    may: [
      "wrong-bounds",
      "wrong-jumps",
      "wrong-divisor",
      "in-place",
      "stale-grid",
      "memo-key-clash",
      "memo-without-moves",
      ...COUNTS,
    ],
  },
  swapped: {
    rules: [
      replacing(
        /(?<=\w\((?:[^()]*, )?)([\w +\-[\]]+), ([\w +\-[\]]+)(?=[,)])/,
        "$2, $1",
        /^(?!.*(\b(def|function|int|for|range|map)\b|: number))/,
      ),
      replacing(/(?<=[\w\]])\[([\w +-]+)\]\[([\w +-]+)\]/, "[$2][$1]"),
      replacing(/(?<=\])\[([\w +-]+)\]\[([\w +-]+)\]/, "[$2][$1]"),
      replacing(/^(\s*)(\w+) = ([A-Za-z]\w*)(?=;?$)/, "$1$3 = $2"),
    ],
    may: ["memo-key-clash", "wrong-jumps", "wrong-divisor", "stale-grid", "in-place"],
  },
  "wrong depth": {
    rules: [wrongDepth],
    may: ["in-place", "stale-grid", "wrong-divisor", "overwrite", ...COUNTS],
  },
  reset: {
    rules: [misplacedReset, missingReset, missingHandover],
    may: ["stale-grid", "in-place", "kept-state", "overwrite"],
  },
  aliasing: {
    rules: [
      replacing(/\[(\[[^[\]]+\] \* (?:\w+|\([^()]+\))) for _ in range\((\w+)\)\]/, "[$1] * $2"),
      replacing(
        /(?<=\)\]) for _ in range\(([^()]+)\)\]/,
        (_, size) => `] * ${size.includes(" ") ? `(${size})` : size}`,
      ),
      replacing(/Array\.from\(\{ length: ([^}]+) \}, \(\) => /, "Array($1).fill("),
      replacing(/(?:new Array\((\w+)\)\.fill\(0\)|\[\.\.\.Array\(([^()]+)\)\])\.map\(\(\) => /, "Array($1$2).fill("),
      replacing(/(\w+)\.map\(\(\w+\) => \[\.\.\.\w+\]\)/, ["$1", "[...$1]", "$1.slice()"]),
      replacing(/^(\s*)\[(\w+), (\w+)\] = \[\3, \2\]/, "$1$2 = $3"),
      oneGridForTwo,
    ],
    may: ["shared-rows", "in-place", "stale-grid", "memo-key-clash", "memo-without-moves"],
  },
  "early exit": {
    rules: [replacing(/\bcontinue\b/, ["break", "return 0"]), replacing(/(?<=^\s*)\w+ \+= (?=.*\w\()/, "return ")],
    may: [],
  },
  "wrong type": {
    rules: [
      replacing(/\bdouble(?= \w+ = )/, ["int", "long"]),
      replacing(
        /(?<=^\s*(?:private |public )?)double(?= (?!knightProbability|probabilityOfHeads|new21Game|soupServings)\w+[([])/,
        "int",
      ),
      throughout(/\bdouble(?=\[|>)/, "int"),
      throughout(/Float64Array/, "Int32Array"),
      replacing(/(?:Math\.)?pow\(8, (\w+)\)/, ["(1 << 3 * $1)", "(8 ^ $1)"]),
      replacing(/8 \*\* (\w+)/, "(8 ^ $1)"),
      replacing(/(?<=\b(?:let|var) \w+) = 0(?=;?$)/, ""),
      replacing(/(?<=Array\([^()]+\))\.fill\(0\)/, ""),
    ],
    may: ["integer-division", "wrong-divisor", ...OVERFLOWS],
  },
  "initial value": {
    rules: [
      replacing(/(?<=^[^(]* = )0(?=(\.0)?;?$)/, "1"),
      replacing(/(?<=\] = |return |: |, )1(?=(\.0)?[)}]?;?$)/, "0", /^(?!.*-2)/),
      replacing(/(?<=return )0(?=(\.0)?;?$)/, ["1", "-1"]),
      replacing(/0\.5\b/, ["1", "0"]),
      replacing(/(?<=fill\((\w+, )?|\[|, )(-1|null)(?=(\.0)?[)\]])/, "0", /^(?!.*-2)/),
      replacing(/(?<=fill\(|\[|\(\w, )0(?=(\.0)?(\)|\] \*))/, ["1", "-1"], ALLOCATION),
      replacing(/(?<=\w\((?:[\w, ]*, )?)0(?=[,)])/, "1", /return/),
    ],
    may: ["wrong-divisor", "comes-back", ...COUNTS],
  },
  "wrong size": {
    rules: [
      replacing(/(?<=\w) \+ \d\b/, "", ALLOCATION),
      replacing(/(?<=[[(]|length: )(\w)(?=[\]),]| \})(?<=[a-zA-Z])/, ["$1 - 1", "8"], ALLOCATION),
      replacing(/(?<=\[)\d{2,}(?=\])/, (size) => size - 1, ALLOCATION),
      replacing(/\b(\w) \* \1\b/, "$1"),
    ],
    may: ["wrong-bounds"],
  },
  "off by one": {
    rules: [
      replacing(/ ([<>])(=?) /, (_, sign, equals) => ` ${sign}${equals ? "" : "="} `, TEST),
      replacing(/ ([<>])(=?) /, (_, sign, equals) => ` ${sign}${equals ? "" : "="} `, LOOP),
      replacing(/(?<=\w = )[01](?=;)/, (start) => 1 - start, LOOP),
      replacing(/range\((\w+)\)/, ["range(1, $1)", "range($1 - 1)", "range($1 + 1)"], LOOP),
      replacing(/(?<=\w) [+-] 1(?=[\])])/, "", /range\(1|\]\[.* \+= /),
      replacing(/(?<=if \(?\w+ ===? )(0|[kK])\b/, (end) => (end === "0" ? "1" : `${end} - 1`)),
    ],
    may: ["wrong-bounds", "wrong-jumps", "in-place", ...COUNTS],
  },
  "wrong operator": {
    rules: [
      replacing(/ \+= /, " = "),
      replacing(/&&|\|\||\band\b|\bor\b/, (word) => ({ "&&": "||", "||": "&&", and: "or", or: "and" })[word]),
      replacing(/ \/ 8(\.0)?$/, " // 8"),
      replacing(/0\.125/, ["1 / 8", "(1 / 8)"]),
      replacing(/ \/ 8(\.0)?\b(?! \*)/, [" * 8", ""]),
      replacing(/(?<=\w) ([+-]) (?=1[,)])/, (_, sign) => (sign === "+" ? " - " : " + "), /^(?!.*(vector<|Array\())/),
      replacing(/ !=(=?) /, " ==$1 "),
      replacing(/ -= /, " += "),
      replacing(/\(1 - ([\w[\] -]+)\)/, "$1"),
      replacing(/ % MOD\b/, ""),
      replacing(/ \/ (4|maxPts)\b/, ""),
    ],
    may: ["overwrite", "one-square", "integer-division", "wrong-bounds", "comes-back", "wrong-divisor", "wrong-jumps"],
  },
  "mistyped jump": {
    rules: [
      replacing(/-?\b[12]\b(?!\] = |\]\[)/, [(step) => -step, (step) => Math.sign(step) * (3 - Math.abs(step))], JUMPS),
      replacing(/, ?[[({]-?[12], ?-?[12][\])}]/, "", JUMPS),
      replacing(/(?<= \w+[[.])(1|second)(?=\]|;)/, (part) => (part === "1" ? "0" : "first"), / [+-] \w+[[.]/),
      replacing(/(?<=\w [+-] )2(?=,)/, "1"),
    ],
    may: ["wrong-jumps"],
  },
  "short key": {
    rules: [
      replacing(/[-,]\$\{\w+\}|\$\{\w+\}[-,]/, "", KEY),
      replacing(/ \+ ["'].["'] \+ [\w()]+/, "", KEY),
      replacing(/(?<== )([\w()]+ \+ ["'].["']|\w+ \* \w+) \+ | \+ \w+ \* \w+/, "", KEY),
      replacing(/, \w+(?=[,)\]])|(?<=[([])\w+, /, "", KEY),
      throughout(/(?<=\b(?:key|id) = .*)(?:(?<=["'])[,_](?=["'])|(?<=\})-)/, ""),
      shortTuple,
    ],
    may: ["memo-without-moves", "memo-key-clash"],
  },
  "test order": { rules: [testsOutOfOrder], may: ["one-move-short", "wrong-bounds", "comes-back"] },
};
