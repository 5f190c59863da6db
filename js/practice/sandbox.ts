// Runs a learner's code away from the page: one run, from loading its runtime to its last call.

import type { Language, Reply } from "./sandbox/messages.js";
import { acquire, release } from "./sandbox/pool.js";
import type { Runner } from "./sandbox/runner.js";

export type { Language, Reply };

const LIMIT_SECONDS: Record<Language, number> = { java: 3, javascript: 3, typescript: 3, python: 10 };

export interface Sandbox {
  /** Gets one reply. `isFresh` first loads a fresh copy of the code, which later calls go on using. */
  call(input: number[], isFresh: boolean): void;
  /** No reply comes after this. */
  stop(): void;
}

/** Replies with any number of "loading", and then with "ready" or with why not. */
export function startSandbox(language: Language, code: string, onReply: (reply: Reply) => void): Sandbox {
  const seconds = LIMIT_SECONDS[language];
  const stopping = new AbortController();
  const { signal } = stopping;
  let runner: Runner | undefined;
  let queue = Promise.resolve();

  function report(reply: Reply): void {
    if (!signal.aborted) onReply(reply);
  }

  async function compile(onProgress: (share: number) => void): Promise<Reply> {
    try {
      runner = await acquire(language, onProgress, signal);
      if (signal.aborted) release(language, runner);
      signal.throwIfAborted();
      return await runner.ask({ kind: "compile", code }, seconds);
    } catch (error) {
      return { kind: "unavailable", detail: (error as Error).message };
    }
  }

  async function call(input: number[], isFresh: boolean): Promise<Reply> {
    // A timeout or a fatal error ends the worker, so the call after it needs another.
    if (!runner?.isAlive) {
      const reply = await compile(() => undefined);
      if (reply.kind !== "ready" || !runner || signal.aborted) return reply;
    }
    return runner.ask({ kind: "call", input, isFresh }, seconds);
  }

  function enqueue(step: () => Promise<Reply>): void {
    queue = queue.then(async () => (signal.aborted ? undefined : report(await step()))).catch(reportError);
  }

  enqueue(() => compile((value) => report({ kind: "loading", value })));
  return {
    call(input, isFresh): void {
      // Copied, since a caller in wasm may lend a view of its memory.
      const copy = Array.from(input);
      enqueue(() => call(copy, isFresh));
    },
    stop(): void {
      if (signal.aborted) return;
      stopping.abort();
      if (runner) release(language, runner);
    },
  };
}
