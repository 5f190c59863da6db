// Starts the C++ runtime in Node, from the same pieces that a browser downloads.

import { join } from "node:path";
import { packClang } from "../../scripts/lib/pack-clang.mjs";
import { readPiece } from "../../scripts/lib/pieces.mjs";
import { importPractice } from "./runtimes.js";

/** Gives `compileCpp`, the `clang` under it, and the exports of any further `files` of js/practice. */
export async function startCpp(...files) {
  const practice = await importPractice("cpp/index.ts", "cpp/clang.ts", "worker/assets.ts", ...files);
  const { folder, assets } = await packClang();
  const read = (piece) => readPiece(join(folder, piece));
  const pieces = Object.fromEntries(Object.entries(assets).map(([file, names]) => [file, names.map(read)]));
  const { fetch } = globalThis;
  const clang = await practice.startClang(await practice.unpack(pieces, () => {}));
  globalThis.fetch = fetch;
  return { ...practice, clang, compileCpp: practice.cppCompiler(clang) };
}
