// Stands in for js/practice/sandbox/frame.ts. A thread can be stopped, but it does not confine the code that it runs.

import { Worker } from "node:worker_threads";

/** About a browser's worker's. Node's is 4, on which a recursion that is too deep for the page could pass. */
const STACK_MEGABYTES = 1;

export function isolate(source, onError) {
  const { port1: port, port2: workerPort } = new MessageChannel();
  const worker = new Worker(new URL("thread.js", import.meta.url), {
    workerData: { source, port: workerPort },
    transferList: [workerPort],
    resourceLimits: { stackSizeMb: STACK_MEGABYTES },
    // A thread would refuse some of the options that Node was started with, such as --input-type.
    execArgv: [],
  });
  worker.on("error", (error) => onError(error.message));
  // An idle worker must not keep the process alive. A busy one has a time limit, whose timer does.
  worker.unref();
  queueMicrotask(() => port.unref());
  return {
    port,
    end() {
      port.close();
      void worker.terminate();
    },
  };
}
