// Runs some Python that fails, and posts the error's kind and line.

import { parentPort, workerData } from "node:worker_threads";
import { loadPyodide } from "pyodide";
import { importPractice, runOnce } from "./runtimes.js";

const { pythonCompiler } = await importPractice("python/index.ts");
const compile = pythonCompiler(await loadPyodide());
try {
  parentPort.postMessage(runOnce(compile, workerData));
} catch ({ kind, line }) {
  parentPort.postMessage({ kind, line });
}
