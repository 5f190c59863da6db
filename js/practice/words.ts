// The groups of the catalogues in locales/ that the runtimes speak, from inside their worker.

import { java, runtime } from "../../locales/en.json";

const GROUPS = { java, runtime };

type Slots = Record<string, string | number>;

/** These groups use plain slots only. */
function filled(message: string, slots: Slots): string {
  return message.replace(/\{(\w+)\}/g, (_, name: string) => String(slots[name]));
}

/** A message with its slots filled. */
export function say<Group extends keyof typeof GROUPS>(group: Group, id: keyof (typeof GROUPS)[Group], slots: Slots = {}): string {
  return filled(String(GROUPS[group][id]), slots);
}

/** For the page's side of the sandbox, whose script would otherwise carry all of Java's messages. */
export function sayInPage(id: keyof typeof runtime, slots: Slots = {}): string {
  return filled(runtime[id], slots);
}
