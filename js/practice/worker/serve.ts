// The worker's end of the sandbox. It is the same for every language.

import type { Answer, Assets, Reply, Request } from "../sandbox/messages.js";
import type { Compile, Solution } from "../solution.js";
import { speak } from "../words.js";
import { Log } from "./log.js";
import { isFatal, replyToError, replyToValue } from "./replies.js";

export interface Runtime {
  start(assets: Assets, onProgress: (share: number) => void): Compile | Promise<Compile>;
  /** Called before each request that runs the learner's code. */
  beforeEach?(): void;
}

type Input = Parameters<Solution>;

function answerRequests(port: MessagePort, runtime: Runtime): void {
  const send: (answer: Answer) => void = port.postMessage.bind(port);
  const log = new Log((text) => send({ kind: "print", text }));
  let compile: Compile;
  let load: () => Solution;
  let solution: Solution | undefined;
  /** Why the code did not compile, for a call that comes all the same. */
  let refusal: Reply | undefined;
  let callStart: number | undefined;

  async function start(assets: Assets): Promise<Reply> {
    try {
      compile = await runtime.start(assets, (share) => send({ kind: "progress", share }));
      return { kind: "ready" };
    } catch (error) {
      return { kind: "unavailable", detail: String(error) };
    }
  }

  function compileAndLoad(code: string): Reply {
    log.open();
    load = compile(code, (text) => log.write(text));
    solution = load();
    return { kind: "ready" };
  }

  function call(input: Input, isFresh: boolean): Reply {
    if (refusal) return refusal;
    if (isFresh) solution = undefined;
    // The log opens afterwards: what loading prints was sent with "ready".
    solution ??= load();
    log.open();
    callStart = performance.now();
    return replyToValue(solution(...input));
  }

  function finish(reply: Reply, endsWorker = false): void {
    const milliseconds = callStart === undefined ? undefined : performance.now() - callStart;
    callStart = undefined;
    send({ kind: "reply", reply: { ...reply, log: log.close(), milliseconds }, isFatal: endsWorker });
  }

  port.onmessage = async ({ data: request }: MessageEvent<Request>) => {
    if (request.kind === "start") {
      speak(request.spoken);
      return finish(await start(request.assets));
    }
    if (request.kind === "compile") refusal = undefined;
    runtime.beforeEach?.();
    try {
      finish(request.kind === "compile" ? compileAndLoad(request.code) : call(request.input as Input, request.isFresh));
    } catch (error) {
      const reply = replyToError(error);
      if (request.kind === "compile") refusal = reply;
      finish(reply, isFatal(error));
    }
  };
}

/** Waits for the port that the frame hands over. */
export function serve(runtime: Runtime): void {
  addEventListener("message", ({ ports: [port] }) => port && answerRequests(port, runtime), { once: true });
}
