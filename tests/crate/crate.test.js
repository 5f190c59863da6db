import assert from "node:assert/strict";
import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { root, run, scratch, write } from "../packaging/support.js";

const MAIN = `
  use knight_probability::{Error, Problem, spread};

  fn main() -> Result<(), Error> {
      for step in spread(&Problem::new(3, 2, 0, 0)?) {
          print!("{} ", step.on_board);
      }
      Ok(())
  }`;

const folder = scratch();
// Shared, so that the second crate reuses the first one's dependencies.
const env = { CARGO_TARGET_DIR: join(folder, "target") };

// A repository of the working tree, so that uncommitted changes are what is tested.
const source = join(folder, "source");
for (const name of readdirSync(root)) {
  if (/^(src$|locales$|build\.rs$|Cargo\.|LICENSE|README)/.test(name))
    cpSync(join(root, name), join(source, name), { recursive: true });
}
run(source, "git", ["init"]);
run(source, "git", ["add", "."]);
run(source, "git", [
  "-c",
  "user.name=test",
  "-c",
  "user.email=test@example.invalid",
  "commit",
  "--no-gpg-sign",
  "-m",
  "Snapshot",
]);

function assertUsable(name, dependency) {
  const crate = join(folder, name);
  write(crate, {
    "Cargo.toml": `[package]\nname = "${name}"\nedition = "2024"\n\n[dependencies]\nknight-probability = { ${dependency} }\n`,
    "src/main.rs": MAIN,
  });
  assert.equal(run(crate, "cargo", ["run"], env), "1 0.25 0.0625");
  assert.doesNotMatch(
    run(crate, "cargo", ["tree", "--target", "all", "--prefix", "none"], env),
    /^(wasm-|js-sys|web-sys)/m,
  );
  assert.deepEqual(
    readdirSync(env.CARGO_TARGET_DIR).filter((built) => built.startsWith("wasm")),
    [],
  );
}

test("a crate that depends on it by git URL iterates spread, with nothing of wasm", () => {
  assertUsable("by-git", `git = "${pathToFileURL(source)}"`);
});

test("a crate that depends on the output of cargo package does too", () => {
  run(source, "cargo", ["package", "--no-verify"], env);
  const packages = join(env.CARGO_TARGET_DIR, "package");
  const archive = readdirSync(packages).find((name) => name.endsWith(".crate"));
  run(folder, "tar", ["-xzf", join(packages, archive)]);
  assertUsable("by-package", `path = "../${archive.replace(/\.crate$/, "")}"`);
});
