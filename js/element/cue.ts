// <knight-cue>: words in the prose that show an element with some other settings.

import type { Controller } from "#bindings";
import { say } from "../text.js";
import { load } from "../wasm.js";

/** The element's method that lends its controller, if it has one. A symbol keeps it from hosts. */
export const WITH_CONTROLLER = Symbol();

interface Target extends HTMLElement {
  ready: Promise<void>;
  [WITH_CONTROLLER]<Result>(action: (controller: Controller) => Result): Result | undefined;
}

/** In pixels: a resting hand moves a mouse less than this. */
const TREMOR = 24;
/** A smaller share of a picture shows nothing. */
const GLIMPSE = 0.4;
const CHANGES = ["settingschange", "stepchange", "play", "pause"];
const STYLES = `
:host { scroll-margin-block: 3.5em; border-radius: 3px; cursor: pointer; text-decoration: underline dotted var(--kp-water, #2b7fe0) 2px; text-underline-offset: 3px; }
:host(:hover), :host([aria-current]) { background: color-mix(in srgb, var(--kp-water, #2b7fe0) 16%, transparent); }
:host([aria-current]) { text-decoration-style: solid; }`;

const Base = (globalThis.HTMLElement as typeof HTMLElement | undefined) ?? (Object as never);

export class Cue extends Base {
  static observedAttributes: string[] = ["for", "set"];

  #listening: AbortController | undefined;
  /** Whether it has been used since it took the focus. Space is then the host's, to turn a slide. */
  #isUsed = false;
  #lastWarning: string | undefined;

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    root.append(document.createElement("slot"));
    if ("adoptedStyleSheets" in root) {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(STYLES);
      root.adoptedStyleSheets = [sheet];
    }
    this.addEventListener("click", (event) => this.#use(event));
    this.addEventListener("focus", () => (this.#isUsed = false));
    this.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && (event.key !== " " || (this.#isUsed && !event.repeat))) return;
      // Or a slide deck would turn its page on the space.
      event.stopPropagation();
      event.preventDefault();
      if (!event.repeat) this.click();
    });
  }

  connectedCallback(): void {
    // Not a real button, which could not wrap across lines.
    if (!this.hasAttribute("role")) this.setAttribute("role", "button");
    if (!this.hasAttribute("tabindex")) this.tabIndex = 0;
    this.#listening = new AbortController();
    // Captured from above, since the element may come later in the page, or be replaced.
    const options = { capture: true, signal: this.#listening.signal };
    for (const name of CHANGES)
      this.getRootNode().addEventListener(name, ({ target }) => target === this.#target() && this.#mark(), options);
    this.ownerDocument.addEventListener("DOMContentLoaded", () => void this.#markWhenReady(), options);
    void this.#markWhenReady();
  }

  disconnectedCallback(): void {
    this.#listening?.abort();
  }

  attributeChangedCallback(): void {
    if (this.isConnected) void this.#markWhenReady();
  }

  get #set(): string {
    return this.getAttribute("set") ?? "";
  }

  #target(): Target | undefined {
    const found = (this.getRootNode() as Document).getElementById?.(this.getAttribute("for") ?? "");
    return found && WITH_CONTROLLER in found ? (found as Target) : undefined;
  }

  #use(click: MouseEvent): void {
    const target = this.#target();
    this.#isUsed = true;
    this.#warn();
    if (!target) return;
    const follow = (): boolean | undefined =>
      target[WITH_CONTROLLER]((controller) => (controller.followCue(this.#set), true));
    if (!follow()) void target.ready.then(follow);
    this.#mark();
    this.#reveal(target);
    if (click.detail) ignoreRestingPointer(target, click);
  }

  /** Shows as much of the figure as leaves the cue's sentence in view, unless that is little of its picture. */
  #reveal(target: Target): void {
    const options = { block: "nearest", behavior: "instant" } as const;
    target.scrollIntoView(options);
    this.scrollIntoView(options);
    const picture = target.shadowRoot?.querySelector("canvas") ?? target;
    const { top, bottom, height } = picture.getBoundingClientRect();
    const room = this.ownerDocument.defaultView?.innerHeight ?? 0;
    if (Math.min(bottom, room) - Math.max(top, 0) >= GLIMPSE * height) return;
    target.scrollIntoView(options);
    // A figure may be taller than the window.
    picture.scrollIntoView(options);
  }

  async #markWhenReady(): Promise<void> {
    await load().catch(() => undefined);
    this.#mark();
    if (this.isConnected && this.ownerDocument.readyState !== "loading") this.#warn();
  }

  #mark(): void {
    if (this.#target()?.[WITH_CONTROLLER]((controller) => controller.showsCue(this.#set)))
      this.setAttribute("aria-current", "true");
    else this.removeAttribute("aria-current");
  }

  /** Tells the author, once, what is wrong with the cue. */
  #warn(): void {
    const target = this.#target();
    const warning = target
      ? target[WITH_CONTROLLER]((controller) => controller.faultInCue(this.#set))
      : say("no_cue_target", this.getAttribute("for") ?? "");
    if (warning && warning !== this.#lastWarning) console.warn(warning, this);
    this.#lastWarning = warning;
  }
}

/** Scrolling may have put the board under the pointer, which is not pointing until it moves away. */
function ignoreRestingPointer(target: HTMLElement, click: MouseEvent): void {
  const listening = new AbortController();
  target.addEventListener(
    "pointermove",
    (move) => {
      if (Math.hypot(move.clientX - click.clientX, move.clientY - click.clientY) < TREMOR) move.stopPropagation();
      else listening.abort();
    },
    { capture: true, signal: listening.signal },
  );
}
