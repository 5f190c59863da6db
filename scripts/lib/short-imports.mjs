// Shortens the names by which a wasm file calls its glue. They end in hashes, which do not compress,
// and wasm-opt would only rename them along with the exports.

import { Reader, leb128, sized, withSections } from "./wasm-binary.mjs";

const IMPORTS = 2;
const FUNCTION = 0;

/**
 * @param {Buffer} wasm
 * @param {string} glue
 * @returns {{ wasm: Buffer, glue: string }}
 */
export function withShortImports(wasm, glue) {
  /** @type {Map<string, string>} */
  const names = new Map();
  const renamed = withSections(wasm, (id, contents) => {
    if (id !== IMPORTS) return contents;
    const reader = new Reader(contents);
    const imports = Array.from({ length: reader.number() }, (_, place) => {
      const [module, name, kind, type] = [reader.sized(), reader.sized().toString(), reader.number(), reader.number()];
      if (kind !== FUNCTION || !glue.includes(`${name}: `)) throw new Error(`The import ${name} is not a function of the glue.`);
      const short = names.get(name) ?? `_${place.toString(36)}`;
      names.set(name, short);
      return Buffer.concat([sized(module), sized(Buffer.from(short)), Buffer.from([kind, ...leb128(type)])]);
    });
    return Buffer.concat([Buffer.from(leb128(imports.length)), ...imports]);
  });
  return { wasm: renamed, glue: glue.replace(/\b__\w+(?=: )/g, (name) => names.get(name) ?? name) };
}
