// Runs programs through the real JDK and through the translation, and reports both in one form.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { importPractice } from "../support/runtimes.js";

const pathTo = (file) => fileURLToPath(new URL(file, import.meta.url));

export const { compileJava } = await importPractice("java/index.ts");

/**
 * Drops the messages of exceptions whose wording depends on the JVM's internals, so that only the class is
 * compared.
 */
const comparable = (thrown) =>
  thrown
    .replace(/^(java\.lang\.(?:NullPointerException|ClassCastException|OutOfMemoryError))[^]*/, "$1")
    .replace(/arraycopy:.*/, "");

/**
 * The result of a call that threw. An Error's line is not compared, since it depends on the size of the stack
 * or heap.
 */
const failed = (thrown, line, printed) => ({
  thrown: comparable(thrown),
  line: /Error$/.test(comparable(thrown)) ? undefined : line,
  printed,
});

/** Adds the imports that LeetCode adds, without changing any line number. */
const withImports = (source) =>
  source.replace(
    /^(?:[^]*?^\s*package [\w.]+;)?/m,
    "$&import java.util.*; import java.util.function.*; import java.util.stream.*; ",
  );

/** Each program is a `source` and its `inputs`. Each result is `{ rejected, line }` or `{ calls }`. */
export function runOnJdk(programs) {
  const folder = mkdtempSync(join(tmpdir(), "java-"));
  try {
    programs.forEach(({ source, inputs }, index) => {
      writeFileSync(join(folder, `${index}.java`), withImports(source));
      writeFileSync(join(folder, `${index}.inputs`), inputs.map((input) => input.join(" ")).join("\n"));
    });
    // The optimizing compiler would only slow so short a run, and it drops the stack traces of frequent exceptions.
    const flags = [
      "-XX:TieredStopAtLevel=1",
      "-XX:+UseSerialGC",
      "-Xmx400m",
      "-Duser.language=en",
      "-Duser.country=US",
    ];
    const report = execFileSync("java", [...flags, pathTo("Judge.java"), folder], {
      encoding: "utf8",
      maxBuffer: 2 ** 28,
      timeout: 300_000,
    });
    return report
      .trim()
      .split("\n")
      .map((line) => {
        const result = JSON.parse(line);
        const calls = result.calls?.map(({ answer, thrown, line, printed }) =>
          thrown ? failed(thrown, line, printed) : { answer: Number(answer), printed },
        );
        return calls ? { calls } : result;
      });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function runTranslated({ source, inputs }) {
  let printed;
  let solution;
  try {
    solution = compileJava(source, (text) => (printed += text))();
  } catch ({ kind, message, line }) {
    return kind === "syntax" ? { rejected: message, line } : { [kind]: message, line };
  }
  const calls = inputs.map((input) => {
    printed = "";
    try {
      return { answer: solution(...input), printed };
    } catch ({ message, line }) {
      return failed(message, line, printed);
    }
  });
  return { calls };
}
