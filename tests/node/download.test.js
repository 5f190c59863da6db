import assert from "node:assert/strict";
import { test } from "node:test";
import { importPractice } from "../support/runtimes.js";

/** What the host has, and what the browser has cached for good under each address. */
let site;
const cached = new Map();

function load(script) {
  const { pathname, href } = new URL(script.src);
  script.contents = cached.get(href) ?? site[pathname.replace("/runtimes/", "")];
  cached.set(href, script.contents);
  queueMicrotask(script.onload);
}

globalThis.document = {
  baseURI: "https://site.test/",
  documentElement: { lang: "en" },
  body: { append: (frame) => frame.onload() },
  createElement: () => ({ contentDocument: { head: { append: load } }, remove() {} }),
};
const { download } = await importPractice("sandbox/download.ts");
const attempt = () => download("cpp", () => {}, new AbortController().signal);

test("a download that failed goes on with the pieces of a new deployment", async () => {
  site = { "cpp.js": { worker: "old", assets: { clang: ["a.js", "b.js"] } }, "a.js": "A" };
  await assert.rejects(attempt(), /runtimes\/b\.js did not load/);
  cached.forEach((_, address) => address.includes("?") && cached.delete(address));
  site = { "cpp.js": { worker: "new", assets: { clang: ["a.js", "c.js"] } }, "c.js": "C" };
  assert.deepEqual(await attempt(), { worker: "new", assets: { clang: ["A", "C"] } });
});
