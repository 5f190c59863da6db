// The worker's side of the sandbox: it answers the page's requests. Every language uses it.

import type { Assets, SandboxResponse, WorkerMessage, WorkerRequest } from "../sandbox/messages.js";
import type { Assume, Compile } from "../solution.js";
import { setLocale } from "../i18n.js";
import { setSignature } from "../signature.js";
import { Log } from "./log.js";
import { type Outcome, Program, failure } from "./program.js";

export interface LanguageRuntime {
  start(assets: Assets, onProgress: (fraction: number) => void): Compile | Promise<Compile>;
  /** Called before each run of the learner's code. */
  beforeEach?(): void;
}

function handleRequests(port: MessagePort, runtime: LanguageRuntime): void {
  const send: (message: WorkerMessage) => void = port.postMessage.bind(port);
  const log = new Log((text) => send({ kind: "print", text }));
  let compile: Compile;
  /** After a compile error, that error, which later calls get as their response. */
  let program: Program | Outcome;

  async function start(assets: Assets): Promise<SandboxResponse> {
    try {
      compile = await runtime.start(assets, (fraction) => send({ kind: "progress", fraction }));
      return { kind: "ready" };
    } catch (error) {
      return { kind: "unavailable", detail: String(error) };
    }
  }

  function compileAndLoad(code: string): Outcome {
    const assumptions: Pick<SandboxResponse, "assumed" | "mended"> = {};
    const assume: Assume = (note, mended) => {
      (assumptions.assumed ??= []).push(note);
      if (mended !== undefined) assumptions.mended = mended;
    };
    const compileAssuming: Compile = (source, print) => compile(source, print, assume);
    let outcome: Outcome = { response: { kind: "ready" }, isFatal: false };
    try {
      program = new Program(compileAssuming, code, log, () => runtime.beforeEach?.());
    } catch (error) {
      outcome = program = failure(error);
    }
    return { ...outcome, response: { ...outcome.response, ...assumptions } };
  }

  function finish({ response, isFatal }: Outcome): void {
    send({ kind: "response", response: { ...response, log: log.close() }, isFatal });
  }

  port.onmessage = async ({ data: request }: MessageEvent<WorkerRequest>) => {
    if (request.kind === "start") {
      setLocale(request.locale);
      return finish({ response: await start(request.assets), isFatal: false });
    }
    if (request.kind === "compile") {
      setSignature(request.signature);
      return finish(compileAndLoad(request.code));
    }
    if (!(program instanceof Program)) return finish(program);
    const { input } = request;
    finish(request.kind === "record" ? program.record(input) : program.call(input, request.isFresh));
  };
}

/** Waits for the sandbox's frame to send a message port, and then answers the requests on it. */
export function serve(runtime: LanguageRuntime): void {
  addEventListener("message", ({ ports: [port] }) => port && handleRequests(port, runtime), { once: true });
}
