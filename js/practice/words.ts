// The groups of the catalogues in locales/ that the runtimes speak, from inside their worker.

import { java, runtime } from "../../locales/en.json";

const GROUPS = { java, runtime };

/** A message with its slots filled. These groups use plain slots only. */
export function say<Group extends keyof typeof GROUPS>(group: Group, id: keyof (typeof GROUPS)[Group], slots: Record<string, string | number> = {}): string {
  return String(GROUPS[group][id]).replace(/\{(\w+)\}/g, (_, name: string) => String(slots[name]));
}
