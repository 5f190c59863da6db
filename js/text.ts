// The `script` group of the catalogues in locales/: what must be said where the wasm cannot speak.

import catalogues from "#script-messages";
import type { script } from "../locales/en.json";

/** A message in the page's language. `{cause}` is the only slot that these have. */
export function say(id: keyof typeof script, cause = ""): string {
  const language = (globalThis.document as Document | undefined)?.documentElement.lang.split("-")[0];
  const text = (catalogues[language?.toLowerCase() ?? ""] ?? catalogues.en)?.[id] ?? id;
  return text.replace("{cause}", () => cause);
}
