// Runs the measurements in one Chromium, and prints each beside its baseline and its target.

import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/lib/chromium.mjs";
import { firstPicture } from "./first-picture.js";
import { kernel } from "./kernel.js";
import { LARGEST_TRACES, longestStalls } from "./stall.js";
import { stepping } from "./stepper.js";
import { timeToVerdict } from "./verdict.js";

const root = new URL("..", import.meta.url);
const browser = await chromium.launch(launchOptions);

function recordMemories() {
  window.memories = [];
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct(Instance, args) {
      const instance = new Instance(...args);
      window.memories.push(instance.exports.memory);
      return instance;
    },
  });
}

/** Calls a function of in-page.js on a fresh page. Every request is answered from the checkout. */
async function measureSlowed(rate, name, ...args) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate });
  await page.addInitScript(recordMemories);
  await page.route("**/*", (route) => {
    const path = new URL(route.request().url()).pathname.slice(1);
    if (path) return route.fulfill({ path: fileURLToPath(new URL(path, root)) });
    const body = '<!doctype html><script src="dist/knight-probability.js"></script><body style="max-width:912px">';
    return route.fulfill({ contentType: "text/html", body });
  });
  await page.goto("http://localhost/");
  const result = await page.evaluate(
    async ([name, args]) => (await import("/benches/in-page.js"))[name](...args),
    [name, args],
  );
  await page.close();
  return result;
}

const measure = (name, ...args) => measureSlowed(1, name, ...args);

function report(what, figure, baseline, target, holds) {
  const verdict = target ? `${target} ${holds ? "ok" : "MISSED"}` : "";
  console.log(`${what.padEnd(44)}${figure.padEnd(14)}${baseline.padEnd(46)}${verdict}`);
  if (target && !holds) process.exitCode = 1;
}

const ms = (time) => `${time.toPrecision(3)} ms`;
console.log(`Chromium ${browser.version()}, Node ${process.versions.node}, ${cpus().length} × ${cpus()[0].model}\n`);

for (const [n, k, calls, target] of [
  [8, 30, 10_000, 2],
  [25, 100, 300, 6],
  [250, 1000, 1, 8],
]) {
  for (const [engine, time] of [
    ["Chromium", (...args) => measure("kernel", ...args)],
    ["Node", kernel],
  ]) {
    const { baseline, ours, ratio } = await time(n, k, calls);
    report(
      `Two grids (${n}, ${k}), ${engine}`,
      `${ratio.toFixed(1)}×`,
      `${ms(ours)}; tuned JavaScript ${ms(baseline)}`,
      `≥ ${target}×`,
      ratio >= target,
    );
  }
}
for (const [n, k, slowed, target] of [
  [8, 20, 1, 90],
  [25, 100, 1, 90],
  [250, 1000, 1, 90],
  [8, 20, 4, 75],
  [25, 100, 4, 75],
]) {
  for (const speed of [1, 60]) {
    const { idle, busy } = await measureSlowed(slowed, "playing", n, speed > 1 ? Math.max(k, 100) : k, speed);
    const [share, cpu] = [(100 * busy) / idle, slowed > 1 ? `, CPU ÷ ${slowed}` : ""];
    report(
      `Frames playing, n=${n}, speed ${speed}${cpu}`,
      `${share.toFixed(0)}%`,
      `${busy.toFixed(1)} a second; idle ${idle.toFixed(1)}`,
      `≥ ${target}%`,
      share >= target,
    );
  }
}
for (const [n, k, target] of [
  [8, 20, 2],
  [25, 100, 2],
  [250, 1000, 2],
]) {
  const { frame, seek } = await measure("seeking", n, k);
  report(
    `Random seek (${n}, ${k})`,
    `${(seek / frame).toFixed(1)} frames`,
    `${ms(seek)}; a frame ${ms(frame)}`,
    `≤ ${target}`,
    seek / frame <= target,
  );
}
const frames = await measure("resting");
report("Frames at rest or off screen, 20 embeds", String(frames), "in one second", "0", frames === 0);

const { bytes, longest, frame } = await measure("limits");
report(
  "Wasm memory (256, 10000)",
  `${(bytes / 1e6).toFixed(1)} MB`,
  "every step kept would be 5,243 MB",
  "≤ 128 MB",
  bytes <= 128e6,
);
report("Longest stall (256, 10000)", `${(longest / frame).toFixed(1)} frames`, `${ms(longest)}; a frame ${ms(frame)}`);

const [visits, embeds] = [[], []];
while (visits.length < 5) {
  visits.push(await firstPicture(browser, new URL("dist/", root), "index.html"));
  embeds.push(await firstPicture(browser, new URL("dist/", root), "embed.html"));
}
const median = (list, field) => list.map((visit) => visit[field] / 1000).sort((a, b) => a - b)[2];
const [pictured, alive, embedded] = [median(visits, "pictured"), median(visits, "alive"), median(embeds, "alive")];
const shift = Math.max(...visits.map((visit) => visit.shift));
report("First picture, slow phone", `${pictured.toFixed(2)} s`, "", "≤ 1 s", pictured <= 1);
report(
  "The lesson's board live, against one embed",
  `${(alive / embedded).toFixed(2)}×`,
  `${alive.toFixed(2)} s; the embed ${embedded.toFixed(2)} s`,
  "≤ 1.3×",
  alive <= 1.3 * embedded,
);
report("Layout shift until then", shift ? shift.toPrecision(2) : "0", "", "0", shift === 0);
const { solved, drawn } = await measure("lifetimes", 25);
report("Expected moves, n=25", ms(solved), `with the long run, drawn: ${ms(drawn)}`, "≤ 500 ms", drawn <= 500);

for (const [language, targets] of [
  ["java", [2, 2]],
  ["python", [10, 5]],
  ["cpp", [undefined, 5]],
]) {
  const { times, memory } = await timeToVerdict(browser, new URL("dist/", root), language);
  const [before, peak] = [memory.before, memory.peak].map((bytes) => `${Math.round(bytes / 1e6)} MB`);
  for (const [turn, time] of times.entries()) {
    report(
      `Run to verdict, ${language}, ${["first", "again"][turn]}`,
      `${(time / 1000).toFixed(1)} s`,
      turn === 0 ? `peak memory ${peak}, from ${before}` : "",
      targets[turn] && `≤ ${targets[turn]} s`,
      time <= 1000 * targets[turn],
    );
  }
}

for (const language of ["java", "python", "javascript"]) {
  const { ready, frame, seek } = await stepping(browser, new URL("dist/", root), language);
  report(`Step to stepper (5, 3, 1, 2), ${language}`, `${(ready / 1000).toFixed(2)} s`, "", "≤ 1 s", ready <= 1000);
  report(
    `A step of it drawn, ${language}`,
    `${(seek / frame).toFixed(1)} frames`,
    `${ms(seek)}; a frame ${ms(frame)}`,
    "≤ 2",
    seek / frame <= 2,
  );
}

for (const trace of LARGEST_TRACES) {
  const { opening, scrubbing } = await longestStalls(browser, new URL("dist/", root), trace);
  const longest = Math.max(opening, scrubbing);
  report(
    `Longest stall, trace of a ${trace.name}`,
    ms(longest),
    `until open ${ms(opening)}; scrubbing ${ms(scrubbing)}`,
    "≤ 100 ms",
    longest <= 100,
  );
}

const kilobytes = (path) => gzipSync(readFileSync(new URL(path, root))).length / 1000;
for (const [what, name, target] of [
  ["Embed", "knight-probability.js", 235],
  ["Lite", "knight-probability.lite.js", 170],
]) {
  const size = kilobytes(`dist/${name}`);
  report(
    `${what} script, gzipped`,
    `${size.toFixed(1)} kB`,
    "asciinema's player 89 kB",
    `≤ ${target} kB`,
    size <= target,
  );
}
for (const path of ["dist/page.js", "dist/practice.js", "pkg/index.js"])
  report(`${path}, gzipped`, `${kilobytes(path).toFixed(1)} kB`, "");
await browser.close();
