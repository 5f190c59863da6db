// What the element's getters give before the wasm has loaded.

import { type Settings, defaults } from "../settings.js";

export function attributeName(property: string): string {
  return property.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

/** A getter's value in the moments before the real parser has loaded. */
export function provisional(property: string, written: unknown): unknown {
  const fallback: unknown = defaults[property as keyof Settings] ?? null;
  if (typeof written !== "string") return written ?? structuredClone(fallback);
  const text = written.trim().toLowerCase();
  if (typeof fallback === "boolean") return !/^(false|0|no|off)$/.test(text);
  if (typeof fallback === "number" && text && !Number.isNaN(Number(text))) return Number(text);
  if (property === "board" || property === "range") return text.match(/\d+/g)?.map(Number) ?? null;
  const pairs = [...text.matchAll(/(-?\d+)\s*,\s*(-?\d+)/g)].map((pair) => pair.slice(1).map(Number));
  if (property === "holes" || pairs.length) return pairs;
  return property === "hide" ? (text.match(/\w+/g) ?? []) : text;
}
