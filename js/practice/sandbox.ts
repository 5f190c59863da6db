// Runs a learner's code away from the page. A worker cannot reach the DOM and can be stopped; a
// sandboxed frame gives it an origin with no storage; the frame's policy leaves it no network.

import { say } from "../text.js";

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:";
const LIMIT_SECONDS = 3;
const START_SECONDS = 15;

export interface Reply {
  kind: "ready" | "number" | "nothing" | "promise" | "type" | "throw" | "syntax" | "missing" | "timeout" | "unavailable";
  /** The answer, or the seconds of a timeout. */
  value?: number;
  detail?: string;
  line?: number;
  log?: string;
  /** Whether the code had loaded, so that this is about a call. */
  loaded?: boolean;
}

export interface Sandbox {
  call(input: number[]): void;
  stop(): void;
}

/** Runs in the worker, ahead of the learner's code. It is sent as text, so it uses nothing else. */
function harness(find: () => unknown, unprintable: string): void {
  const send: (reply: Reply) => void = self.postMessage.bind(self);
  let lines: string[] = [];
  const shown = (value: unknown): string => {
    try {
      return (typeof value === "object" ? JSON.stringify(value) : String(value)).slice(0, 200);
    } catch {
      return unprintable;
    }
  };
  console.log = (...values: unknown[]) => {
    if (lines.length < 30) lines.push(values.map(shown).join(" "));
  };
  self.addEventListener("message", ({ data }: MessageEvent<number[] | null>) => {
    lines = [];
    let reply: Reply;
    try {
      const solution = find();
      if (typeof solution !== "function") return send({ kind: "missing" });
      if (!data) return send({ kind: "ready" });
      const value: unknown = solution(...data);
      const kind = value === undefined ? "nothing" : value instanceof Promise ? "promise" : "type";
      reply = typeof value === "number" ? { kind: "number", value } : { kind, detail: `${shown(value)} (${typeof value})` };
    } catch (error) {
      const line = /blob:\S*?:(\d+):\d+/.exec(error instanceof Error ? (error.stack ?? "") : "")?.[1];
      const detail = error instanceof Error ? String(error).slice(0, 300) : shown(error);
      reply = { kind: "throw", detail, line: Number(line ?? 0) };
    }
    send({ ...reply, log: lines.join("\n") });
  });
}

/** Runs in the frame, and passes messages between the page and the worker. Also sent as text. */
function relay(): void {
  onmessage = ({ data, ports: [port] }: MessageEvent<string>) => {
    if (!port) return;
    const worker = new Worker(URL.createObjectURL(new Blob([data], { type: "text/javascript" })));
    worker.onmessage = (event) => port.postMessage(event.data);
    worker.onerror = (event) => {
      event.preventDefault();
      let [message, line] = [(event.message as string | undefined)?.replace(/^Uncaught /, ""), event.lineno];
      try {
        // Firefox says nothing of a worker that does not parse. This parses it without running it.
        if (!event.message) new Function(data);
      } catch (error) {
        // The function's own heading takes two lines.
        [message, line] = [String(error), ((error as { lineNumber?: number }).lineNumber ?? 2) - 2];
      }
      const kind = message?.startsWith("SyntaxError") ? "syntax" : "throw";
      port.postMessage({ kind, detail: message, line });
    };
    port.onmessage = (event) => (event.data === "stop" ? worker.terminate() : worker.postMessage(event.data));
    port.postMessage("started");
  };
}

export function startSandbox(code: string, onReply: (reply: Reply) => void): Sandbox {
  const { port1: port, port2: framePort } = new MessageChannel();
  let timer: ReturnType<typeof setTimeout>;
  let loaded = false;
  const expect = (seconds: number, reply: Reply): void => {
    clearTimeout(timer);
    timer = setTimeout(() => onReply({ ...reply, loaded }), seconds * 1000);
  };
  const call = (input: number[] | null): void => {
    expect(LIMIT_SECONDS, { kind: "timeout", value: LIMIT_SECONDS });
    port.postMessage(input);
  };
  port.onmessage = ({ data }: MessageEvent<Reply | "started" | null>) => {
    if (data === "started") return call(null);
    // The learner's code can post anything.
    if (typeof data?.kind !== "string") return;
    loaded ||= data.kind === "ready";
    onReply({ ...data, loaded });
  };

  // All on the first line, so that errors have the editor's line numbers.
  const finder = `() => typeof knightProbability === "undefined" ? undefined : knightProbability`;
  const source = `(0, eval)(${JSON.stringify(`(${String(harness)})`)})(${finder}, ${JSON.stringify(say("object"))}); ${code}`;
  const frame = document.createElement("iframe");
  frame.hidden = true;
  frame.sandbox.value = "allow-scripts";
  frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>(${String(relay)})()</script>`;
  frame.onload = () => frame.contentWindow?.postMessage(source, "*", [framePort]);
  document.body.append(frame);
  expect(START_SECONDS, { kind: "unavailable" });

  return {
    call,
    stop(): void {
      clearTimeout(timer);
      port.postMessage("stop");
      port.close();
      frame.remove();
    },
  };
}
