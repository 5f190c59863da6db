import { execFileSync } from "node:child_process";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** The `CACHE` of install.sh, which every clone shares. */
export const toolCache = resolve(
  root,
  process.env.KNIGHT_TOOLS || join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "knight-probability"),
);

/** Only a release is compressed and minified, and has a wasm for each script. Trunk sets the profile for its hooks. */
export const buildKind =
  process.env.KNIGHT_BUILD === "quick" ? "quick" : process.env.TRUNK_PROFILE === "debug" ? "development" : "release";
export const isRelease = buildKind === "release";

/** The folder that holds the quick build's dist/ and pkg/, apart from a release's so that neither is taken for the other. */
export const QUICK_BUILD = join(root, "target/quick-build");

/**
 * Runs a program in the project's root, and throws if it fails.
 * @param {string} command
 * @param {string[]} args
 */
export function run(command, ...args) {
  execFileSync(command, args, { cwd: root, stdio: "inherit" });
}

/** Where a trunk hook writes. Trunk makes it dist/ once the whole build has succeeded. */
export function stagingFolder() {
  const folder = process.env.TRUNK_STAGING_DIR;
  if (!folder) throw new Error("This is a trunk hook. Run scripts/build.");
  return folder;
}
