// Starts the WebAssembly that the build put inside this script.

import packed from "#packed-wasm";
import { initSync } from "#bindings";
import { unpackLzma } from "./lzma.js";
import { say } from "./text.js";
import { fromStreams } from "./wasm-streams.js";

let loading: Promise<void> | undefined;
let loaded = false;
let hasHurried = false;

/** It is packed before base64, which would otherwise add a third to the download. */
function unpacked(): BufferSource {
  const binary = atob(packed);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return fromStreams(unpackLzma(bytes));
}

function start(module: WebAssembly.Module): void {
  initSync({ module });
  loaded = true;
}

async function compileAndStart(): Promise<void> {
  if (typeof WebAssembly !== "object") throw new Error(say("no_wasm"));
  if (!loaded) start(await WebAssembly.compile(unpacked()));
}

export function load(): Promise<void> {
  return (loading ??= compileAndStart());
}

export function isLoaded(): boolean {
  return loaded;
}

/** Starts it without waiting, or throws the cause. */
export function loadNow(): void {
  if (!loaded) start(new WebAssembly.Module(unpacked()));
}

/** For a getter, which cannot wait. Returns whether the wasm is running. */
export function loadAtOnce(): boolean {
  if (loaded || hasHurried) return loaded;
  hasHurried = true;
  try {
    loadNow();
  } catch {
    // `load` reports the cause.
  }
  return loaded;
}
