// Runs a language's worker in a Node thread, which it makes look like a browser's worker.

import { compileFunction } from "node:vm";
import { workerData } from "node:worker_threads";

const { source, port } = workerData;

class WorkerGlobalScope {
  static [Symbol.hasInstance] = (value) => value === globalThis;
}
Object.assign(globalThis, {
  self: globalThis,
  WorkerGlobalScope,
  location: new URL("blob:null/worker"),
  addEventListener: (_, listener) => listener({ ports: [port] }),
});

// The page gives JavaScript a new worker for each run, so one solution's globals must not reach the next.
let ownGlobals;
port.on("message", ({ kind }) => {
  if (kind !== "compile") return;
  ownGlobals ??= new Set(Object.keys(globalThis));
  for (const name of Object.keys(globalThis)) if (!ownGlobals.has(name)) delete globalThis[name];
});

// Pyodide and Clang would read their files from disk. Emscripten's part of Pyodide looks past the hidden `process`.
process.type = "renderer";
compileFunction(source, ["process"], { filename: "worker.js" })();

// A browser's worker outlives an error in a timer of the learner's.
process.on("uncaughtException", () => {});
