import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { pkg } from "../support/build.js";
import { renderSvg } from "../support/package.js";
import { scratch } from "../packaging/support.js";
import { massAfter } from "../support/oracle.js";
import { skipWithout } from "../support/skip.js";

const COMMAND = fileURLToPath(new URL("command.js", pkg));
const cwd = scratch();
const command = (line, ...more) =>
  spawnSync(process.execPath, [COMMAND, ...line.split(" "), ...more], { cwd, encoding: "utf8" });

function rendered(line, file, ...more) {
  const { status, stdout, stderr } = command(`render ${line} --output ${file}`, ...more);
  assert.deepEqual([status, stdout, stderr], [0, "", ""]);
  return readFileSync(join(cwd, file));
}

const VIEWS = /--view .*\n +(.*)/.exec(command("--help").stdout)[1].split(", ");

test("every view makes every format", () => {
  assert.ok(VIEWS.length >= 10);
  for (const view of VIEWS) {
    const line = `--view ${view} --n 3 --k 1 --step 1 --speed 3`;
    assert.equal(String(rendered(line, "a.svg")), renderSvg({ view, n: 3, k: 1, step: 1, speed: 3 }));
    const { width, height, data } = PNG.sync.read(rendered(`${line} --width 400`, "a.png"));
    assert.deepEqual([width, height], [400, 310]);
    // The headline is there, so the fonts were found.
    assert.ok(
      Array.from({ length: 100 * 50 }, (_, at) => data[4 * (400 * Math.floor(at / 100) + (at % 100))]).some(
        (red) => red < 80,
      ),
      view,
    );
    const gif = new GifReader(rendered(`${line} --width=300 --height=333`, "a.GIF"));
    assert.deepEqual([gif.width, gif.height, gif.numFrames() > 1], [300, 333, view !== "lifetime"]);
    assert.equal(String(rendered(line, "a.csv")).trim().split("\n").length, 1 + 2 * 9);
  }
});

test("the CSV is the solver's", () => {
  const last = String(rendered("--n 5 --k 3 --row 1", "b.csv")).trim().split("\n").slice(-25);
  assert.deepEqual(
    last.map((line) => Number(line.split(",")[3])),
    massAfter(5, 3, 1, 0).flat(),
  );
});

test("a code view's image has its code, and its GIF plays its trace", () => {
  assert.match(String(rendered("--view memo --language python --n 3 --k 2", "c.svg")), />def knightProbability\(/);
  assert.doesNotMatch(String(rendered("--view memo --hide code", "c.svg")), /knightProbability/);
  // The start, the call, 8 jumps and their 8 calls, the return and the answer.
  assert.equal(new GifReader(rendered("--view brute-force --n 3 --k 1 --width 200", "c.gif")).numFrames(), 20);
  assert.match(command("render --view memo --width 100 --output c.gif").stderr, /ends at step 200/);
});

test("flags need no value, values may start with a minus, and text stays text", () => {
  const svg = String(rendered("--simulate --piece -1,0 --n 3 --ask", "d.svg", "--caption", "<b> & \x01"));
  assert.match(svg, /&lt;b&gt; &amp; \ufffd/);
});

test("a character that no font has is named, and system fonts change no other label", () => {
  const headline = (png) => PNG.sync.read(png).data.subarray(0, 4 * 400 * 40);
  const plain = headline(rendered("--n 3 --width 400", "f.png", "--caption", "Knight ♞ é"));
  // A private-use character stands for an emoji, which some machines have a font for.
  const { status, stderr } = command("render --n 3 --width 400 --output f.png", "--caption", "骑士 \u{10abcd}");
  assert.equal(status, 0);
  assert.match(stderr, /No font on this machine can draw .*\u{10abcd}\./u);
  assert.ok(headline(readFileSync(join(cwd, "f.png"))).equals(plain));
});

test("bad input gives the cause, exits non-zero and leaves files as they were", () => {
  const folder = join(cwd, "kept");
  mkdirSync(join(folder, "folder.png"), { recursive: true });
  writeFileSync(join(folder, "old.gif"), "old");
  for (const [line, cause] of [
    ["draw", /"draw" is not a command/],
    ["render --n 3", /--output is missing/],
    ["render --output kept/a.jpg", /must end in .svg/],
    ["render --k -1 --output kept/old.gif", /k is -1/],
    ["render --k 5000 --output kept/old.gif", /limit is 1,000/],
    ["render --colour red --output kept/a.svg", /"colour" is not a setting/],
    ["render --holes 3,0 3,2 --output kept/a.svg", /"3,2" belongs to no option/],
    ["render --n 3 --n 4 --output kept/a.svg", /--n is given twice/],
    ["render --width 9999 --output kept/a.png", /width is 9999/],
    ["render --output kept/nowhere/a.png", /could not be written/],
    ["render --output kept/folder.png", /could not be written/],
  ]) {
    const { status, stderr } = command(line);
    assert.notEqual(status, 0, line);
    assert.match(stderr, cause);
  }
  assert.deepEqual(
    [readdirSync(folder), readFileSync(join(folder, "old.gif"), "utf8")],
    [["folder.png", "old.gif"], "old"],
  );
});

test("on a terminal it shows its progress", { skip: skipWithout("python3") }, () => {
  const inTerminal = [
    "-c",
    "import pty, sys; pty.spawn(sys.argv[1:])",
    process.execPath,
    COMMAND,
    ..."render --k 1 --width 100 -o e.gif".split(" "),
  ];
  assert.match(spawnSync("python3", inTerminal, { cwd, encoding: "utf8" }).stdout, /Frame 2 of \d+.*Wrote e\.gif/s);
});
