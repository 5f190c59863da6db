// What scripts/test and .ci/run do on machines that lack things.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { BUILD_TOOLS, TEST_TOOLS, distribution, install, machine, root, tool, valueOf } from "./machine.js";

const EVERYTHING = { ...BUILD_TOOLS, ...TEST_TOOLS };
const CHROME = "Applications/Google Chrome.app/Contents/MacOS/Google Chrome";
const SNAP_STUB = 'echo "Chromium 156.0.1 snap" # exec /snap/bin/chromium';
const ROOT = { id: "echo 0" };
const CONDA_WITH_ACTIONLINT = `case "$*" in *actionlint=*) ;; *) exit 1 ;; esac\n${valueOf("-p")}\n${install("$value/bin", "actionlint")}`;

/** Runs `scripts/test all`, which must pass, and gives the list that it ends with. */
function passes(t, fakes, env) {
  const result = machine(t, fakes).run("scripts/test", env, ["all"]);
  assert.equal(result.status, 0, result.stderr);
  assert.match(result.calls, /node --test tests\/engines/);
  return { ...result, skipped: /SKIPPED:\n((?: {2}- .*\n)+)$/.exec(result.stderr)?.[1] ?? "" };
}

test("with every tool, nothing is skipped", (t) => {
  const { skipped, calls } = passes(t, EVERYTHING);
  assert.equal(skipped, "");
  for (const step of [
    /cargo clippy --locked/,
    /actionlint \.github/,
    /tests\/scripts/,
    /-- web::/,
    /playwright test/,
    /xvfb-run/,
  ])
    assert.match(calls, step);
});

test("macOS: Chrome is found among the applications, and the rest is named", (t) => {
  const { skipped, calls } = passes(t, {
    ...BUILD_TOOLS,
    cat: "exit 1",
    [CHROME]: tool("Google Chrome 150.0.1.2 "),
    npx: 'echo "with $CHROMIUM, lacking$KNIGHT_LACKS" >>"$LOG"',
    javac: "echo Unable to locate a Java Runtime. >&2; exit 1",
    "g++": tool("Apple clang version 16.0.0 (clang-1600.0.26.6)"),
    python3: tool("Python 3.9.6"),
  });
  assert.match(
    calls,
    /playwright test\nwith .*MacOS\/Google Chrome, lacking actionlint chromedriver .*WebKitWebDriver javac venv\n/,
  );
  assert.doesNotMatch(calls, /-- web::/);
  assert.match(skipped, /wasm tests.*install chromedriver@\d+.*WebKit.*Java listings/s);
});

test("Ubuntu: snap stubs are neither installed nor used", (t) => {
  const stubs = { chromium: SNAP_STUB, chromedriver: SNAP_STUB, firefox: SNAP_STUB, "firefox-esr": null };
  const { skipped, calls, stderr } = passes(t, {
    ...EVERYTHING,
    ...distribution("ubuntu"),
    ...ROOT,
    ...stubs,
    "apt-get": "",
  });
  assert.match(stderr, /chromium: it is a snap/);
  assert.doesNotMatch(calls, /apt-get|playwright/);
  assert.match(skipped, /every test in Chromium.*Install Google Chrome.*Firefox/s);
});

test("without root, it asks for no password and runs the rest", (t) => {
  const { skipped, calls } = passes(t, { ...BUILD_TOOLS, "apt-get": "", sudo: "exit 1" });
  assert.doesNotMatch(calls, /^apt-get|^sudo (?!-n)/m);
  assert.match(skipped, /Chromium.*Firefox.*WebKit.*Java.*C\+\+.*Python/s);
});

test("a chromedriver of another version than its browser is passed over", (t) => {
  const { skipped, stderr } = passes(t, { ...EVERYTHING, chromedriver: tool("ChromeDriver 155.0.1.2") });
  assert.match(stderr, /chromedriver: it is version 155.0.1.2, and this needs 156\./);
  assert.match(skipped, /chromedriver@156/);
});

test("an old geckodriver is passed over", (t) => {
  const { skipped, calls } = passes(t, { ...EVERYTHING, geckodriver: tool("geckodriver 0.30.0") });
  assert.match(calls, /cargo install geckodriver/);
  assert.equal(skipped, "");
});

test("a JDK without records is passed over, and its tests are skipped", (t) => {
  const { skipped } = passes(t, { ...EVERYTHING, javac: tool("javac 11.0.22") });
  assert.match(skipped, /Java listings.*javac 17 or later/);
});

test("MkDocs and Sphinx are installed once, at pinned versions", (t) => {
  const { run } = machine(t, EVERYTHING);
  assert.match(
    run("examples/build").calls,
    /pip install .* mkdocs==\S+ mkdocs-material==\S+ sphinx==.*-m mkdocs build.*-m sphinx/s,
  );
  const { calls } = run("examples/build");
  assert.match(calls, /-m mkdocs build/);
  assert.doesNotMatch(calls, /-m (venv|pip)/);
});

test("where Python cannot make a venv, MkDocs and Sphinx are skipped by name", (t) => {
  const fakes = { ...EVERYTHING, python3: tool("Python 3.11.7", "exit 1") };
  const { skipped, calls } = passes(t, fakes);
  assert.match(skipped, /^ {2}- the MkDocs and Sphinx examples.*python3-venv\n$/);
  assert.equal(calls.match(/-m venv/g).length, 1);
  assert.equal(machine(t, fakes).run(".ci/run").status, 1);
  const { status, stderr } = machine(t, fakes).run("examples/build");
  assert.equal(status, 0);
  assert.match(stderr, /Skipped the MkDocs and Sphinx examples/);
});

test("actionlint comes from conda, is named where there is none, and can fail the run", (t) => {
  const old = { ...EVERYTHING, actionlint: tool("1.6.0", "exit 1") };
  assert.equal(passes(t, { ...old, micromamba: CONDA_WITH_ACTIONLINT }).skipped, "");
  assert.match(passes(t, old).skipped, /GitHub workflows.*actionlint 1\.7 or later/);
  assert.equal(
    machine(t, { ...EVERYTHING, actionlint: tool("1.7.12", "exit 1") }).run("scripts/test", {}, ["all"]).status,
    1,
  );
});

test("CHROMIUM and CHROMEDRIVER win over PATH", (t) => {
  const own = { "own/browser": tool("Chromium 140.0.0.1"), "own/driver": tool("ChromeDriver 140.0.0.2") };
  const { home, run } = machine(t, { ...EVERYTHING, ...own, npx: 'echo "$CHROMIUM $CHROMEDRIVER"' });
  const { status, stdout } = run(".ci/run", { CHROMIUM: `${home}/own/browser`, CHROMEDRIVER: `${home}/own/driver` });
  assert.equal(status, 0);
  assert.match(stdout, /own\/browser .*own\/driver/);
});

test("Playwright gets the headless shell, unless CHROMIUM names a browser or there is none", (t) => {
  const fakes = { ...EVERYTHING, npx: '[ "$1" != playwright ] || echo "shell: ${HEADLESS_SHELL##*/}."' };
  assert.match(passes(t, fakes).stdout, /shell: chromium-headless-shell\./);
  assert.match(passes(t, fakes, { CHROMIUM: "chromium" }).stdout, /shell: \./);
  const { stdout, skipped } = passes(t, { ...fakes, "chromium-headless-shell": null });
  assert.match(stdout, /shell: \./);
  assert.equal(skipped, "");
});

test("work that fails in the background fails the run, with what it printed", (t) => {
  for (const fakes of [
    { trunk: tool("trunk 0.21.14", "echo It broke.; exit 1") },
    { node: tool("v20.20.2", 'case "$*" in *tests/packaging*) echo It broke.; exit 1 ;; -p*) echo 20 ;; esac') },
  ]) {
    const { status, stdout } = machine(t, { ...EVERYTHING, ...fakes }).run("scripts/test", {}, ["all"]);
    assert.equal(status, 1);
    assert.match(stdout, /It broke\./);
  }
});

test("a fork, with CI set and no published answers, runs and says so", (t) => {
  assert.match(
    passes(t, EVERYTHING, { CI: "true", KNIGHT_CASES: "absent" }).skipped,
    /published answers.*KNIGHT_CASES/,
  );
});

test("a failing test still fails when others are skipped", (t) => {
  const { status, stderr } = machine(t, { ...EVERYTHING, javac: null, npx: '[ "$1" != playwright ]' }).run(
    "scripts/test",
    {},
    ["all"],
  );
  assert.equal(status, 1);
  assert.match(stderr, /SKIPPED:\n.*Java/);
});

test(".ci/run fails rather than skip anything", (t) => {
  const refuses = (fakes, env) => {
    const { status, stderr } = machine(t, fakes).run(".ci/run", env);
    assert.equal(status, 1);
    assert.match(stderr, /error: KNIGHT_SKIP_NOTHING is set, but this would skip/);
  };
  refuses(EVERYTHING, { KNIGHT_CASES: "absent" });
  for (const name of ["CHROMIUM", "FIREFOX"]) refuses(EVERYTHING, { [name]: "absent" });
  for (const name of ["chromedriver", "WebKitWebDriver", "xvfb-run", "javac", "actionlint"])
    refuses({ ...EVERYTHING, [name]: null });
});

test(".ci/run installs everything on a new Debian machine, as root", (t) => {
  const renamed =
    "chromium-driver) name=chromedriver ;; webkit2gtk-driver) name=WebKitWebDriver ;; xvfb) name=xvfb-run ;; default-jdk-headless) name=javac ;;";
  const apt = `[ "$1" = install ] || exit 0\nshift 2\nfor name; do case $name in ${renamed} esac; ${install("$HOME/bin", "$name")}; done`;
  const { status, stderr, calls } = machine(t, {
    ...BUILD_TOOLS,
    ...ROOT,
    "apt-get": apt,
    micromamba: CONDA_WITH_ACTIONLINT,
  }).run(".ci/run");
  assert.equal(status, 0, stderr);
  assert.match(calls, /actionlint \.github.*-- web::.*playwright test.*xvfb-run/s);
});

test("Node's tests skip by name under CI, but not under KNIGHT_SKIP_NOTHING", () => {
  const script = `
    import { skip } from "./tests/support/cases.js";
    import { skipWithout } from "./tests/support/skip.js";
    console.log(JSON.stringify([skip, ...["sh", "env", "no-such-compiler"].map((name) => skipWithout(name))]));`;
  const base = { PATH: process.env.PATH, CI: "true", KNIGHT_CASES: "nowhere", KNIGHT_LACKS: " env" };
  const skips = (env) =>
    JSON.parse(
      execFileSync(process.execPath, ["--input-type=module", "--eval", script], {
        cwd: root,
        env: { ...base, ...env },
      }),
    );
  assert.deepEqual(skips(), [
    "nowhere is absent",
    false,
    "there is no usable env",
    "there is no usable no-such-compiler",
  ]);
  assert.deepEqual(skips({ KNIGHT_SKIP_NOTHING: "1" }), [false, false, false, false]);
});

test("quick runs the formatters, one clippy, eslint and the native tests, and needs no browser", (t) => {
  const { status, stderr, calls } = machine(t, BUILD_TOOLS).run("scripts/test", {}, ["quick"]);
  assert.equal(status, 0, stderr);
  assert.match(calls, /cargo fmt --check.*prettier --check.*eslint.*cargo test/s);
  assert.equal(calls.match(/cargo clippy --locked/g).length, 1);
  assert.doesNotMatch(calls + stderr, /playwright|trunk build|SKIPPED/);
});

test("with no argument it makes only the quick build, and installs nothing for a release", (t) => {
  const { chromium } = TEST_TOOLS;
  const fakes = { ...BUILD_TOOLS, ...ROOT, chromium, "wasm-opt": null, mdbook: null };
  const installers = { "apt-get": "", micromamba: "exit 1" };
  const { status, stderr, calls } = machine(t, { ...fakes, ...installers }).run("scripts/test", {
    CHROMIUM: "chromium",
  });
  assert.equal(status, 0, stderr);
  assert.deepEqual(calls.match(/^trunk build --\S+ \S+/gm), ["trunk build --cargo-profile quick"]);
  for (const step of [/eslint/, /cargo test/, /npx tsc/, /tests\/scripts/, /tests\/node/, /playwright test/])
    assert.match(calls, step);
  assert.doesNotMatch(calls + stderr, /install |micromamba|venv|--release|tests\/(slow|packaging|engines)|SKIPPED/);
});

test("it ends with each stage's time, those in the background too", (t) => {
  const { stderr } = machine(t, EVERYTHING).run("scripts/test");
  for (const name of ["The quick build", "Native tests", "Tests in Node", "Tests in Chromium"])
    assert.match(stderr, new RegExp(`^ +\\d+ +\\d+ {2}${name}$`, "m"));
});

test("a stage fails at its first command that fails", (t) => {
  const npx = '[ "$1" != prettier ] || { echo Badly formatted. >&2; exit 1; }';
  const { status, stderr, calls } = machine(t, { ...EVERYTHING, npx }).run("scripts/test", {}, ["quick"]);
  assert.equal(status, 1);
  assert.match(stderr, /Badly formatted/);
  assert.doesNotMatch(calls, /cargo test/);
});

test("any other argument is refused at once", (t) => {
  const { status, stderr, calls } = machine(t, EVERYTHING).run("scripts/test", {}, ["quik"]);
  assert.deepEqual([status, calls], [1, ""]);
  assert.match(stderr, /scripts\/test \[quick \| all\]/);
});
