// Modules that scripts/lib/bundle.mjs supplies.

declare module "#wasm-bytes" {
  export default function wasmBytes(): Uint8Array<ArrayBuffer>;
}

declare module "#script-messages" {
  const byLanguage: Record<string, Record<string, string>>;
  export default byLanguage;
  /** Every language of the full script. */
  export const languages: string[];
}

declare module "#element-styles" {
  const text: string;
  export default text;
}

declare module "#exports" {
  export const startExport: typeof import("./element/exports.js").startExport;
}

declare module "#compiler-pieces" {
  /** The size in bytes of each of the C++ compiler's files, by name. */
  const sizes: Record<string, number>;
  export default sizes;
}

declare module "#box-markup" {
  /** styles/page/box.html, by language. */
  const byLanguage: Record<string, string>;
  export default byLanguage;
}

declare module "#box-styles" {
  const text: string;
  export default text;
}
