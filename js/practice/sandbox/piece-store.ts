// Keeps a runtime's pieces for later visits, whatever the host says about caching. A piece's name has its hash, so a
// kept one is never out of date. Storage may be absent, forbidden or full, and then pieces are downloaded again.

import { besideScript } from "../folder.js";
import type { Language } from "./messages.js";
import { pathOf } from "./script-loader.js";

const addressOf = (name: string): string => besideScript(pathOf(name));

export class PieceStore {
  private readonly language: Language;

  constructor(language: Language) {
    this.language = language;
  }

  async names(): Promise<string[]> {
    const requests = await this.attempt(async (name) =>
      (await caches.has(name)) ? (await caches.open(name)).keys() : [],
    );
    return (requests ?? []).map(({ url }) => url.replace(/.*\//, ""));
  }

  read(piece: string): Promise<string | undefined> {
    return this.attempt(async (cacheName) => (await caches.match(addressOf(piece), { cacheName }))?.text());
  }

  write(piece: string, contents: string): Promise<void> {
    return this.attempt(async (name) => (await caches.open(name)).put(addressOf(piece), new Response(contents)));
  }

  /** Deletes the pieces of other builds. */
  async keepOnly(pieces: string[]): Promise<void> {
    for (const piece of await this.names())
      if (!pieces.includes(piece))
        await this.attempt(async (name) => (await caches.open(name)).delete(addressOf(piece)));
  }

  /** The cache is named by its folder, since one origin may host two versions of the site. */
  private attempt<Result>(action: (cacheName: string) => Promise<Result>): Promise<Result | undefined> {
    const { pathname } = new URL(addressOf(this.language));
    return action(`knight-probability:${pathname}`).catch(() => undefined);
  }
}
