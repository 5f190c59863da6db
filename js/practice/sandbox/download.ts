// Downloads a language's runtime. What has arrived is kept, so a download that was stopped goes on where it was.

import type { Assets, Language } from "./messages.js";
import { PieceStore } from "./piece-store.js";
import { MissingFileError, ScriptLoader } from "./script-loader.js";

/** Kept low: many parallel downloads would finish together, and the progress bar would jump. */
const PARALLEL_DOWNLOADS = 3;

export interface RuntimeFiles {
  /** The source code of the language's worker. */
  worker: string;
  assets: Assets;
}

/** The contents of runtimes/<language>.js. Its `assets` hold the names of the pieces' files, not the pieces. */
type Manifest = RuntimeFiles;

const manifests = new Map<Language, Manifest>();
const pieces = new Map<string, string>();
/** Fires "end" when a download has ended, in any way. */
const downloads = new EventTarget();

/** Tells how many bytes of these pieces are still to be downloaded, now and after each download. */
export function watchMissingBytes(
  language: Language,
  sizes: Record<string, number>,
  onChange: (bytes: number) => void,
): void {
  async function report(): Promise<void> {
    const stored = await new PieceStore(language).names();
    const missing = Object.entries(sizes).filter(([name]) => !pieces.has(name) && !stored.includes(name));
    onChange(missing.reduce((sum, [, bytes]) => sum + bytes, 0));
  }
  downloads.addEventListener("end", report);
  void report();
}

async function downloadWith(
  loader: ScriptLoader,
  language: Language,
  onProgress: (fraction: number) => void,
): Promise<RuntimeFiles> {
  const manifest = manifests.get(language) ?? ((await loader.load(`${language}.js`)) as Manifest);
  manifests.set(language, manifest);
  const names = Object.values(manifest.assets).flat();
  const waiting = names.filter((name) => !pieces.has(name));
  const total = names.length + 1;
  let done = total - waiting.length;
  onProgress(done / total);

  const store = new PieceStore(language);
  async function downloadRemaining(): Promise<void> {
    for (let name; (name = waiting.shift());) {
      const stored = await store.read(name);
      const piece = stored ?? ((await loader.load(name)) as string);
      pieces.set(name, piece);
      if (!stored) await store.write(name, piece);
      onProgress(++done / total);
    }
  }
  if (waiting.length > 0) await store.keepOnly(names);
  try {
    await Promise.all(Array.from({ length: PARALLEL_DOWNLOADS }, downloadRemaining));
  } finally {
    // If one download fails, this stops the other loops too.
    waiting.length = 0;
  }

  const assets: Assets = {};
  for (const [asset, parts] of Object.entries(manifest.assets))
    assets[asset] = parts.map((name) => pieces.get(name) ?? "");
  return { worker: manifest.worker, assets };
}

/** Whether the site now lists other pieces than it did, as it does once it is deployed again. */
async function renewManifest(loader: ScriptLoader, language: Language): Promise<boolean> {
  const old = manifests.get(language);
  const latest = old && ((await loader.load(`${language}.js`, true).catch(() => old)) as Manifest);
  if (!latest || JSON.stringify(latest.assets) === JSON.stringify(old.assets)) return false;
  manifests.set(language, latest);
  return true;
}

export async function download(
  language: Language,
  onProgress: (fraction: number) => void,
  signal: AbortSignal,
): Promise<RuntimeFiles> {
  const loader = new ScriptLoader();
  signal.addEventListener("abort", () => loader.close());
  try {
    return await downloadWith(loader, language, onProgress);
  } catch (error) {
    if (!(error instanceof MissingFileError && (await renewManifest(loader, language)))) throw error;
    return await downloadWith(loader, language, onProgress);
  } finally {
    loader.close();
    downloads.dispatchEvent(new Event("end"));
  }
}
