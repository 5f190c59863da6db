// <knight-practice>. This is all that a page loads until the reader nears the box. In an author's page the box then
// gets a frame of its own, out of reach of the page's styles and keys. Our own pages mark it `data-in-page`.

import { tagOf } from "../locale.js";
import type { Box, Outcome } from "./box.js";
import { attributesOf, scopeOf } from "./element/attributes.js";
import { Frame } from "./element/frame.js";
import { loaderText } from "./element/text.js";
import { besideScript } from "./folder.js";

const TAG = "knight-practice";
const ATTRIBUTES = ["problem", "language", "languages", "mode", "case", "theme"];
/** How far from the screen it starts to load. */
const NEAR = "800px 0px";

function loadScript(page: Document, name: string): Promise<void> {
  const script = Object.assign(page.createElement("script"), { src: besideScript(name) });
  return new Promise((resolve, reject) => {
    script.onload = () => resolve();
    script.onerror = () => reject(new Error(loaderText("no_file", page.documentElement, script.src)));
    page.head.append(script);
  });
}

// Server rendering may import this file where there is no DOM.
const Base = (globalThis.HTMLElement as typeof HTMLElement | undefined) ?? (Object as never);

class Practice extends Base {
  static observedAttributes = ATTRIBUTES;

  static {
    for (const name of ATTRIBUTES) {
      Object.defineProperty(this.prototype, name, {
        get(this: Practice): string | null {
          return this.#box?.chosen(name) ?? this.getAttribute(name);
        },
        set(this: Practice, value: unknown): void {
          if (value === null || value === undefined) this.removeAttribute(name);
          else this.setAttribute(name, String(value));
        },
      });
    }
  }

  #box: Box | undefined;
  #frame: Frame | undefined;
  #started: Promise<void> | undefined;
  /** Code that was set while there was no box. */
  #code: string | undefined;
  /** Those of `run` that are waiting for a verdict. */
  #waiting = new Set<(outcome: Outcome) => void>();
  #nearness = new IntersectionObserver((entries) => entries.some((it) => it.isIntersecting) && this.ready, {
    rootMargin: NEAR,
  });

  connectedCallback(): void {
    // Properties set before the upgrade hide the setters.
    for (const [name, value] of Object.entries(this))
      if ([...ATTRIBUTES, "code"].includes(name) && Reflect.deleteProperty(this, name)) Reflect.set(this, name, value);
    if (!this.hasAttribute("data-in-page")) this.#frame ??= new Frame(this, () => this.#configure());
    this.#nearness.observe(this);
  }

  /** A frame that leaves its document loses all that is in it. */
  disconnectedCallback(): void {
    this.#nearness.disconnect();
    if (!this.#frame) return;
    this.#code = this.#box?.isEdited() ? this.#box.code : this.#code;
    this.#box = this.#started = undefined;
    this.#frame.close();
    for (const resolve of this.#waiting) resolve({ verdict: "stopped", line: null });
  }

  attributeChangedCallback(name: string): void {
    if (name === "theme") this.#frame?.followTheme();
    else this.#configure(name);
  }

  /** Asking for it loads the box, wherever that is. It never rejects. */
  get ready(): Promise<void> {
    if (!this.isConnected) return Promise.resolve();
    return (this.#started ??= this.#start().catch((cause: Error) => this.#fail(cause)));
  }

  get code(): string {
    return this.#box?.code ?? this.#code ?? attributesOf(this).starters[0]?.[1] ?? "";
  }

  set code(code: string) {
    if (this.#box) this.#box.code = String(code);
    else this.#code = String(code);
  }

  async run(): Promise<Outcome> {
    await this.ready;
    return new Promise((resolve) => {
      if (!this.#box) return resolve({ verdict: "unsupported", line: null });
      this.#waiting.add(resolve);
      // Copied, so that it is an object of this page and not of the frame.
      this.#box.run((outcome) => (this.#waiting.delete(resolve), resolve({ ...outcome })));
    });
  }

  #configure(changed?: string): void {
    this.#box?.configure(attributesOf(this, (name) => name === changed));
  }

  async #start(): Promise<void> {
    this.#nearness.disconnect();
    const page = (await this.#frame?.open(tagOf(this))) ?? this.ownerDocument;
    // Without the editor's script there is still a text area.
    await Promise.all([loadScript(page, "practice.js"), loadScript(page, "editor.js").catch(() => undefined)]);
    // Its children may be still to come.
    if (this.ownerDocument.readyState === "loading")
      await new Promise((resolve) => this.ownerDocument.addEventListener("DOMContentLoaded", resolve));
    const startBox = page.defaultView?.knightPracticeBox;
    if (!startBox) throw new Error(loaderText("no_file", this, besideScript("practice.js")));
    const announce = (outcome: Outcome): void =>
      queueMicrotask(() => this.dispatchEvent(new CustomEvent("verdict", { detail: { ...outcome } })));
    const [holder, scope] = this.#frame ? [page.body, scopeOf(this)] : [this, ""];
    this.#box = await startBox(holder, scope, () => attributesOf(this), announce);
    if (this.#code !== undefined) this.#box.code = this.#code;
    this.#code = undefined;
    this.#frame?.reveal();
  }

  #fail(cause: Error): void {
    const note = Object.assign(document.createElement("p"), { textContent: loaderText("failed", this, cause.message) });
    note.setAttribute("role", "alert");
    note.setAttribute("part", "error");
    if (this.#frame) this.#frame.close(note);
    else this.prepend(note);
  }
}

// Sites that navigate without reloading run this script again.
if (typeof customElements === "object" && !customElements.get(TAG)) customElements.define(TAG, Practice);
