// Writes the npm package's type declarations.

import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { membersOf } from "./manifest.mjs";
import { root, run } from "./project.mjs";

/** @param {string} pkg */
export function writeDeclarations(pkg) {
  const emit = ["--noEmit", "false", "--declaration", "--emitDeclarationOnly"];
  run("npx", "tsc", "--project", "js/tsconfig.package.json", ...emit, "--rootDir", ".", "--outDir", "target/types");
  for (const [from, to] of Object.entries({ solver: "index", settings: "settings", render: "render" }))
    copyFileSync(join(root, `target/types/js/${from}.d.ts`), join(pkg, `${to}.d.ts`));

  const accessors = membersOf("js/settings.ts", "Settings").flatMap(({ name, description }) => [
    `    /** ${description} */`,
    `    get ${name}(): Settings["${name}"];`,
    `    set ${name}(value: Settings["${name}"] | string | null | undefined);`,
  ]);
  const elementTypes = readFileSync(join(root, "target/types/js/element.d.ts"), "utf8");
  writeFileSync(
    join(pkg, "element.d.ts"),
    elementTypes.replace("type Accessors = Settings;", ["interface Accessors {", ...accessors, "}"].join("\n")) +
      'import "./jsx.js";\n',
  );
  writeFileSync(
    join(pkg, "jsx.d.ts"),
    readFileSync(join(root, "js/element/jsx.d.ts"), "utf8").replaceAll('"../', '"./'),
  );
}
