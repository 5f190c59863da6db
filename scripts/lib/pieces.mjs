// Packs a runtime's binary files into scripts, and keeps them in the tool cache for the next build.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { toolCache } from "./project.mjs";

/** @typedef {{ folder: string, assets: Record<string, string[]> }} Packed The pieces in `folder`, by file. */

/** A script tag reports no progress, so a large file goes in pieces. As base64, each is 400 kB. */
const PIECE_BYTES = 300_000;
const INDEX = "assets.json";

const hashOf = (/** @type {string | Uint8Array} */ contents) =>
  createHash("sha256").update(contents).digest("hex").slice(0, 8);

/**
 * The form that js/practice/sandbox/download.ts reads.
 * @param {string} path
 * @param {unknown} contents
 */
export function writeScript(path, contents) {
  writeFileSync(path, `document.currentScript.contents = ${JSON.stringify(contents)};\n`);
}

/**
 * The base64 in a piece's script.
 * @param {string} path
 */
export const readPiece = (path) => readFileSync(path, "utf8").split('"')[1] ?? "";

/**
 * Where a language's pieces are kept.
 * @param {string} language
 * @param {string} version
 * @param {(string | URL)[]} recipe The files that decide what the pieces hold.
 */
export function folderFor(language, version, recipe) {
  const texts = [new URL(import.meta.url), ...recipe].map((path) => readFileSync(path, "utf8"));
  return join(toolCache, "runtimes", `${language}-${hashOf(version + texts.join(""))}`);
}

/**
 * @param {string} folder
 * @returns {Packed | undefined}
 */
export function packedIn(folder) {
  return existsSync(folder) ? { folder, assets: JSON.parse(readFileSync(join(folder, INDEX), "utf8")) } : undefined;
}

/**
 * @param {string} folder
 * @param {string} language
 * @param {Record<string, () => Uint8Array | Promise<Uint8Array>>} files
 * @returns {Promise<Packed>}
 */
export async function pack(folder, language, files) {
  // Renamed when whole, so that an interrupted build leaves no half cache.
  mkdirSync(join(folder, ".."), { recursive: true });
  const draft = mkdtempSync(`${folder}.draft`);
  const written = Object.entries(files).map(async ([file, read]) => {
    const bytes = await promisify(gzip)(await read());
    // The hash lets a browser keep a piece for good, and never mix two builds.
    const prefix = `${language}-${hashOf(bytes)}-${file.split(".").pop()}-`;
    const names = Array.from({ length: Math.ceil(bytes.length / PIECE_BYTES) }, (_, piece) => {
      const name = `${prefix}${String(piece).padStart(2, "0")}.js`;
      writeScript(join(draft, name), bytes.toString("base64", piece * PIECE_BYTES, (piece + 1) * PIECE_BYTES));
      return name;
    });
    return /** @type {const} */ ([file, names]);
  });
  const assets = Object.fromEntries(await Promise.all(written));
  writeFileSync(join(draft, INDEX), JSON.stringify(assets));
  // Another process may have finished first.
  if (existsSync(folder)) rmSync(draft, { recursive: true });
  else renameSync(draft, folder);
  return packedIn(folder) ?? { folder, assets };
}
