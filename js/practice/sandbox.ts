// The page's interface for running a learner's code. One sandbox serves one run: it loads the language's
// runtime, compiles the code, and then makes calls in order.

import { localizeInPage } from "./i18n.js";
import type { Language, SandboxResponse, WorkerRequest } from "./sandbox/messages.js";
import { acquire, release } from "./sandbox/pool.js";
import type { WorkerClient } from "./sandbox/worker-client.js";
import type { Signature } from "./signature.js";

export type { Language, SandboxResponse };

/** For one call. A C++ program stops itself sooner, unless it is stuck inside the library. */
const LIMIT_SECONDS: Record<Language, number> = { java: 3, javascript: 3, typescript: 3, python: 10, cpp: 12 };
/** For Clang, on a slow phone. */
const COMPILER_SECONDS = 90;

export interface Sandbox {
  /**
   * Calls the solution, and sends one response. With `isFresh`, the code is first reloaded, which resets its
   * globals.
   */
  call(input: number[], isFresh: boolean): void;
  /**
   * Like a fresh `call`, but the response has a `trace`, unless the run could not be recorded faithfully. A run
   * that reaches the trace's cap is a "timeout".
   */
  record(input: number[]): void;
  /** Ends the run. No response is sent after this. */
  stop(): void;
}

/** Starts a run. `onResponse` gets any number of "loading" responses, and then "ready" or an error. */
export function startSandbox(
  signature: Signature,
  language: Language,
  code: string,
  onResponse: (response: SandboxResponse) => void,
): Sandbox {
  const seconds = LIMIT_SECONDS[language];
  const compilerSeconds = language === "cpp" ? COMPILER_SECONDS : 0;
  const stopping = new AbortController();
  const { signal } = stopping;
  let client: WorkerClient | undefined;
  let queue = Promise.resolve();

  function report(response: SandboxResponse): void {
    if (!signal.aborted) onResponse(response);
  }

  async function compile(onProgress: (fraction: number) => void): Promise<SandboxResponse> {
    try {
      client = await acquire(language, onProgress, signal);
      if (signal.aborted) release(language, client);
      signal.throwIfAborted();
      const response = await client.send({ kind: "compile", code, signature }, compilerSeconds || seconds);
      // Clang runs none of the learner's code, so its time is no fault of theirs.
      const isTooSlow = response.kind === "timeout" && compilerSeconds > 0;
      return isTooSlow
        ? { kind: "unsupported", detail: localizeInPage("slow_compiler", { seconds: compilerSeconds }) }
        : response;
    } catch (error) {
      return { kind: "unavailable", detail: (error as Error).message };
    }
  }

  async function send(request: WorkerRequest): Promise<SandboxResponse> {
    // A timeout or a fatal error ends the worker, so the call after it needs another.
    if (!client?.isAlive) {
      const response = await compile(() => undefined);
      if (response.kind !== "ready" || !client || signal.aborted) return response;
    }
    // Recording compiles the code again, and runs it twice to compare the results.
    return client.send(request, request.kind === "record" ? compilerSeconds + 2 * seconds : seconds);
  }

  async function record(input: number[]): Promise<SandboxResponse> {
    const response = await send({ kind: "record", input });
    // If recording crashed the runtime, the plain run needs another worker.
    const hasCrashed = response.kind === "unavailable" && !signal.aborted;
    return hasCrashed ? send({ kind: "call", input, isFresh: true }) : response;
  }

  function enqueue(step: () => Promise<SandboxResponse>): void {
    queue = queue.then(async () => (signal.aborted ? undefined : report(await step()))).catch(reportError);
  }

  enqueue(() => compile((value) => report({ kind: "loading", value })));
  return {
    call(input, isFresh): void {
      // Copied, since Rust may pass a view of wasm memory that is valid only during this call.
      const copy = Array.from(input);
      enqueue(() => send({ kind: "call", input: copy, isFresh }));
    },
    record(input): void {
      const copy = Array.from(input);
      enqueue(() => record(copy));
    },
    stop(): void {
      if (signal.aborted) return;
      stopping.abort();
      if (client) release(language, client);
    },
  };
}
