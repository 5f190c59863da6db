// Loads the TypeScript of js/practice/ into a test.

import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { KNIGHT } from "./signature.js";

/** Bundled together, so that they share one copy of each class. */
export function importPractice(...files) {
  const contents = `import { setSignature } from "./signature.ts"; setSignature(${JSON.stringify(KNIGHT)});
    ${files.map((file) => `export * from "./${file}";`).join("\n")}`;
  const resolveDir = fileURLToPath(new URL("../../js/practice", import.meta.url));
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir },
    bundle: true,
    format: "esm",
    loader: { ".py": "text", ".h": "text" },
    external: ["node:*"],
    // Clang's package fetches its files from beside itself, which must not be a file: address in Node.
    define: { "import.meta.url": '"runtime:/"' },
    write: false,
  });
  // The name keeps the whole source out of each line of a stack.
  return import(`data:text/javascript,${encodeURIComponent(`${outputFiles[0].text}\n//# sourceURL=practice.js`)}`);
}

/** Compiles, loads and calls once, with the input (3, 2, 0, 0). */
export function runOnce(compile, source) {
  let log = "";
  const value = compile(source, (text) => (log += text))()(3, 2, 0, 0);
  return { value, log };
}
