// The lesson page's script: the element, and the Rust that runs the page around it.

import { startPage } from "#bindings";
import "./element.js";
import { delayStarts } from "./element/turn.js";
import "./practice/element.js";
import { load } from "./wasm.js";

// The lesson in the other language opens on the same board and part, in this tab or a new one.
for (const link of document.querySelectorAll<HTMLAnchorElement>("a.translation")) {
  for (const type of ["click", "auxclick", "contextmenu"]) {
    link.addEventListener(type, () => {
      link.search = location.search;
      link.hash = location.hash;
    });
  }
}

// A link to a problem opens it in the box, which may not have loaded yet.
for (const link of document.querySelectorAll<HTMLAnchorElement>("a[data-opens]")) {
  link.addEventListener("click", () =>
    document.querySelector("knight-practice")?.setAttribute("problem", link.dataset.opens ?? ""),
  );
}

// Starting every figure at once would hold up the first board for over a second on a slow phone. A hidden
// tab runs no frames, so a timer ends the wait there.
let firstFrame: Promise<unknown> | undefined;
delayStarts((element) => {
  if (!element.matches(".figure")) return undefined;
  return (firstFrame ??= new Promise((resolve) => {
    setTimeout(resolve, 1000);
    requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(resolve)));
  }));
});

// If the wasm cannot start, each board on the page says why.
load().then(
  () => startPage(),
  () => document.querySelector("#first-picture")?.remove(),
);
