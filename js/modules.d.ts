// Modules that scripts/lib/bundle.mjs supplies.

declare module "#packed-wasm" {
  const base64: string;
  export default base64;
}

declare module "*.css" {
  const text: string;
  export default text;
}
