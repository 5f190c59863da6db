// Stands in for js/practice/sandbox/pool.ts. It downloads nothing, and keeps every worker for the next run.

import { WorkerClient } from "../../../js/practice/sandbox/worker-client.ts";
import { runtimeFiles } from "../../../scripts/lib/runtimes.mjs";

const runtimes = {};
const idle = {};
let callSeconds = Infinity;

/** Shortens the time limit of each call, for runs by the thousand in which many loops are endless. */
export function limitCalls(seconds) {
  callSeconds = seconds;
}

export async function acquire(language, onProgress, signal) {
  const kept = idle[language]?.pop();
  if (kept) return kept;
  onProgress(0);
  const runtime = await (runtimes[language] ??= runtimeFiles(language));
  signal.throwIfAborted();
  const client = await WorkerClient.start(runtime, () => {}, signal);
  const send = client.send.bind(client);
  client.send = (request, seconds) => send(request, request.kind === "call" ? Math.min(seconds, callSeconds) : seconds);
  return client;
}

export function release(language, client) {
  if (client.isIdle) (idle[language] ??= []).push(client);
  else client.end();
}
