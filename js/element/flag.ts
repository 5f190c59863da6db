/** Whether text turns a flag on, as `Entry::flag` reads it. It needs no wasm. */
export function isOn(name: string, text: string): boolean {
  return ["", "true", "1", "yes", "on", name].includes(text.trim().toLowerCase());
}
