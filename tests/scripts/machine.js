// A copy of the scripts on a made-up machine. Its PATH holds a few shell utilities, and otherwise fakes.

import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onPath } from "../../scripts/lib/on-path.mjs";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const BINDGEN = /name = "wasm-bindgen"\nversion = "(.*)"/.exec(
  readFileSync(join(root, "Cargo.lock"), "utf8"),
)[1];

const UTILITIES = ["bash", "chmod", "cp", "cut", "dirname", "env", "grep", "mkdir", "rm", "sed", "touch"].map(
  (name) => [name, onPath(name)],
);

/** Those that the examples copy. */
const SITE_FILES = [
  ...["knight-probability.js", "knight-practice.js", "practice.js", "editor.js", "practice.html"],
  ...["runtimes/java.js", "runtimes/javascript.js"],
];

/** A fake's shell code. It answers --version with `line`, and runs `rest` for anything else. */
export const tool = (line, rest = "") => `if [ "$1" = --version ]; then echo "${line}"; exit; fi\n${rest}`;

/** Shell code that copies a working fake of each program into `folder`. */
export const install = (folder, ...programs) =>
  `mkdir -p "${folder}"; ${programs.map((name) => `cp "$STORE/${name}" "${folder}"`).join("; ")}`;

/** Shell code that sets $value to the argument after `option`. */
export const valueOf = (option) =>
  `for argument; do [ "$previous" = ${option} ] && value=$argument; previous=$argument; done`;

/** The scripts read /etc/os-release with `cat`. */
export const distribution = (id) => ({ cat: `echo 'NAME="Some Linux"'; echo ID=${id}` });

export const BUILD_TOOLS = {
  ...distribution("debian"),
  id: "echo 1000",
  uname: "echo Linux x86_64",
  rustc: tool("rustc 1.96.0 (abc 2026-05-01)", 'echo "$HOME"'),
  cargo: tool(
    "cargo 1.96.0",
    `[ "$1" = install ] || exit 0\n${valueOf("--root")}\nname=\${2%-cli}\n${install("$value/bin", "$name")}`,
  ),
  node: tool("v20.20.2", '[ "$1" != -p ] || echo 20'),
  npm: tool(
    "10.8.2",
    `[ "$1" = install ] || exit 0\n${valueOf("--prefix")}\n${install("$value/node_modules/.bin", "wasm-opt")}`,
  ),
  npx: "",
  // Like the real one, it takes only these values of NO_COLOR, even to give its version.
  trunk: `case "\${NO_COLOR-false}" in true | false) ;; *) exit 2 ;; esac\n${tool(
    "trunk 0.21.14",
    'echo "trunk got $(wasm-opt --version), $(wasm-bindgen --version), NO_COLOR=$NO_COLOR, port $TRUNK_SERVE_PORT"',
  )}`,
  "wasm-opt": tool("wasm-opt version 121 (version_121)"),
  "wasm-bindgen": tool(`wasm-bindgen ${BINDGEN}`),
  "wasm-bindgen-test-runner": "",
  mdbook: tool("mdbook v0.5.2"),
};

export const TEST_TOOLS = {
  chromium: tool("Chromium 156.0.8078.73 built on Debian GNU/Linux 12 (bookworm)"),
  "chromium-headless-shell": tool("Chromium 156.0.8078.73"),
  chromedriver: tool("ChromeDriver 156.0.8078.73 (cabfd9f)"),
  "firefox-esr": tool("Mozilla Firefox 140.9.0esr"),
  geckodriver: tool("geckodriver 0.37.1 ( 2026-07-20)"),
  WebKitWebDriver: "",
  "xvfb-run": 'shift 2; exec "$@"',
  xauth: "",
  javac: tool("javac 17.0.15"),
  "g++": tool("g++ (Debian 12.2.0-14+deb12u1) 12.2.0"),
  python3: tool("Python 3.11.7", `[ "$2" = venv ] || exit 0\n${install("$3/bin", "python3")}`),
  actionlint: tool("1.7.12"),
};

export function scratch(t) {
  const folder = mkdtempSync(join(tmpdir(), "knight scripts-"));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** `fakes` gives each program's shell code by its name, or by a path from the home folder. Null leaves one out. */
export function machine(t, fakes) {
  const home = scratch(t);
  const [checkout, bin, store, log] = ["checkout", "bin", "store", "log"].map((name) => join(home, name));
  const write = (path, text) => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text, { mode: 0o755 });
  };
  const fake = (path, code) => write(path, `#!/bin/sh\necho "\${0##*/} $*" >>"$LOG"\n${code}\n`);

  for (const name of ["scripts", ".ci", "examples", "Cargo.lock", "package-lock.json"])
    cpSync(join(root, name), join(checkout, name), { recursive: true });
  // A real Mac's browsers would be found whatever PATH is.
  const browsers = join(checkout, "scripts/lib/browsers.sh");
  if (existsSync(browsers))
    write(browsers, readFileSync(browsers, "utf8").replaceAll('{,"$HOME"}/Applications', '"$HOME"/Applications'));
  // What the fake builds do not write.
  for (const name of ["pkg/element.js", "node_modules/reveal.js/dist/reveal.js"]) write(join(checkout, name), "");
  for (const name of SITE_FILES) write(join(checkout, "dist", name), "");
  for (const [name, code] of Object.entries({ ...BUILD_TOOLS, ...TEST_TOOLS })) fake(join(store, name), code);
  for (const [name, code] of Object.entries(fakes))
    if (code !== null) fake(join(name.includes("/") ? home : bin, name), code);
  for (const [name, path] of UTILITIES) symlinkSync(path, join(bin, name));

  function run(script, env = {}, args = []) {
    write(log, "");
    const base = { HOME: home, PATH: bin, STORE: store, LOG: log, KNIGHT_CASES: home };
    const { status, stdout, stderr } = spawnSync(join(checkout, script), args, {
      env: { ...base, ...env },
      encoding: "utf8",
    });
    return { status, stdout, stderr, calls: readFileSync(log, "utf8") };
  }
  return { home, run };
}
