import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { runInNewContext } from "node:vm";
import { buildSync } from "esbuild";
import { importPractice } from "../support/runtimes.js";
import { KNIGHT } from "../support/signature.js";

const { MAX_LOG_CHARACTERS } = await importPractice("worker/log.ts");
const entry = new URL("../../js/practice/worker/entries/javascript.ts", import.meta.url);
const worker = buildSync({ entryPoints: [fileURLToPath(entry)], bundle: true, write: false }).outputFiles[0].text;

/** Runs the worker's script in a new VM context and compiles `code`. Returns a function that calls or records it. */
async function start(code) {
  let messages;
  const port = { postMessage: (message) => messages.push(structuredClone(message)) };
  runInNewContext(worker, { performance, addEventListener: (_, listener) => listener({ ports: [port] }) });
  async function send(request) {
    messages = [];
    await port.onmessage({ data: request });
    const { response, isFatal } = messages.pop();
    return { ...response, isFatal, sentEarly: messages.map(({ text }) => text).join("") };
  }
  await send({ kind: "start", assets: {} });
  await send({ kind: "compile", code, signature: KNIGHT });
  return (isFresh = false, kind = "call") => send({ kind, input: [3, 2, 0, 0], isFresh });
}

const callOnce = async (body) => (await start(`function knightProbability() {\n${body}\n}`))();

test("a fresh call loads a copy that later calls go on using", async () => {
  const call = await start("let calls = 0; console.log('loaded'); const knightProbability = () => ++calls;");
  const responses = [await call(), await call(), await call(true), await call()];
  assert.deepEqual(
    responses.map(({ value }) => value),
    [1, 2, 1, 2],
  );
  assert.ok(responses.every(({ log, sentEarly, milliseconds }) => log + sentEarly === "" && milliseconds >= 0));
});

test("a recorded call has fresh globals, and prints once", async () => {
  const call = await start("let calls = 0; const knightProbability = () => (console.log('hi'), ++calls);");
  await call();
  const { value, trace, log, sentEarly } = await call(true, "record");
  assert.deepEqual([value, sentEarly + log], [1, "hi\n"]);
  assert.match(trace, /^step\t1\t\nouter\tcalls\t0\ncall\tknightProbability\n[^]*return\t1\n$/);
});

test("the worker outlives a run that is cut, and code that does not compile has no trace", async () => {
  const call = await start("function knightProbability() { for (;;); }");
  const cut = await call(true, "record");
  assert.deepEqual([cut.kind, cut.isFatal, cut.trace.slice(-4)], ["timeout", false, "cut\n"]);
  const { kind, trace } = await (await start("function ("))(true, "record");
  assert.deepEqual([kind, trace], ["syntax", undefined]);
});

test("what is not a number is named, and long texts are shortened", async () => {
  assert.equal((await callOnce("")).kind, "nothing");
  assert.equal((await callOnce("return Promise.resolve(1);")).kind, "promise");
  assert.equal((await callOnce("return [[1], [2]];")).detail, "[[1], [2]] (array)");
  const call = await start('throw new Error("x".repeat(1e5));');
  assert.equal((await call()).detail.length, 301);
});

test("the log is sent before the call returns, and is capped", async () => {
  assert.equal((await callOnce("console.log(1); console.log(2);")).sentEarly, "1\n2\n");
  const { log, sentEarly } = await callOnce("for (let i = 0; i < 1e4; i++) console.log(i);");
  assert.equal(log, "");
  assert.equal(sentEarly.slice(MAX_LOG_CHARACTERS), "\n… (the rest is not shown)\n");
});

test("memory hogs are refused before they allocate", async () => {
  for (const hog of [
    "new Array(1e9).fill(0);",
    "Array.from({ length: 1e9 });",
    "for (const all = []; ; ) all.push(new Float64Array(1e7));",
  ]) {
    const { kind, line, isFatal } = await callOnce(hog);
    assert.deepEqual({ kind, line, isFatal }, { kind: "memory", line: 2, isFatal: true }, hog);
  }
});

test("clearing one large table again and again is not hogging", async () => {
  assert.equal(
    (await callOnce("const table = new Int8Array(1e6); for (let i = 0; i < 100; i++) table.fill(0); return 1;")).value,
    1,
  );
});
