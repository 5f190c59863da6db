// Loads files of dist/runtimes/ with script tags, since `fetch` does not work on file://. The tags are in a frame of
// their own, as only removing their document cancels their requests, and a later tag would wait on a stalled one.

import { besideScript } from "../folder.js";
import { localizeInPage } from "../i18n.js";

/** The wait for one file. A script tag cannot tell a slow link from a dead one, so each stall doubles this. */
let stallSeconds = 20;
/** A browser may have cached a cut file or a 404, so a file that failed is asked for under a new address. */
const failures = new Map<string, number>();

export const pathOf = (name: string): string => `runtimes/${name}`;

/** The host answered, but not with the file. */
export class MissingFileError extends Error {}

export class ScriptLoader {
  private readonly frame = document.createElement("iframe");
  private readonly closing = new AbortController();
  private opened: Promise<unknown> | undefined;

  /** Gives the `contents` that the file's script stores on its own element. With `isFresh`, no cache may answer. */
  async load(name: string, isFresh = false): Promise<unknown> {
    const { signal } = this.closing;
    signal.throwIfAborted();
    const [path, seconds] = [pathOf(name), stallSeconds];
    let timer: ReturnType<typeof setTimeout> | undefined;
    return new Promise((resolve, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason));
      timer = setTimeout(() => {
        stallSeconds = 2 * seconds;
        reject(new Error(localizeInPage("stalled", { path, seconds })));
      }, seconds * 1000);
      const script: HTMLScriptElement & { contents?: unknown } = document.createElement("script");
      const failed = isFresh ? Date.now() : (failures.get(name) ?? 0);
      script.src = besideScript(failed ? `${path}?retry=${failed}` : path);
      script.onload = script.onerror = () => {
        if (script.contents) return resolve(script.contents);
        if (!signal.aborted) failures.set(name, failed + 1);
        reject(new MissingFileError(localizeInPage("no_file", { path })));
      };
      this.open().then(() => this.frame.contentDocument?.head.append(script), reject);
    }).finally(() => clearTimeout(timer));
  }

  /** Cancels the loads that are under way, and refuses any more. */
  close(): void {
    this.closing.abort();
    this.frame.remove();
  }

  private open(): Promise<unknown> {
    return (this.opened ??= new Promise((resolve) => {
      Object.assign(this.frame, { hidden: true, srcdoc: "", onload: resolve });
      document.body.append(this.frame);
    }));
  }
}
