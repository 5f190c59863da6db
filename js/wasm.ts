// Starts the WebAssembly that the build put inside this script.

import { initSync } from "#bindings";
import packed from "#packed-wasm";
import { say } from "./text.js";

let loading: Promise<void> | undefined;
let loaded = false;

async function instantiate(): Promise<void> {
  if (typeof WebAssembly !== "object") throw new Error(say("no_wasm"));
  // Gzipped before base64, which would otherwise add a third to the download.
  const binary = atob(packed);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  const unpacker = new DecompressionStream("gzip");
  const writer = unpacker.writable.getWriter();
  const [unpacked] = await Promise.all([
    new Response(unpacker.readable).arrayBuffer(),
    writer.write(bytes),
    writer.close(),
  ]);
  initSync({ module: await WebAssembly.compile(unpacked) });
  loaded = true;
}

export function load(): Promise<void> {
  return (loading ??= instantiate());
}

export function isLoaded(): boolean {
  return loaded;
}
