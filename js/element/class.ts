// The custom element class, which Rust cannot declare. It holds settings while there is no
// controller, and catches traps so that one failed widget does not take the others with it.

import { isLoaded, load, loadAtOnce } from "../wasm.js";
import { Controller, readDetached } from "#bindings";
import { startExport } from "#exports";
import css from "#element-styles";
import catalogues, { languages } from "#script-messages";
import type { ExportFormat, ExportOptions } from "../element.js";
import { WITH_CONTROLLER } from "./cue.js";
import { isOn } from "./flag.js";
import { inTurn } from "./turn.js";
import { type Settings, defaults } from "../settings.js";
import { say } from "../text.js";
import { type Strings, type Locale, languageOf, tagOf, textsOf } from "../locale.js";

const SETTINGS = [...Object.keys(defaults), "col"];
const PROPERTIES = [...SETTINGS, "query"];

// Server rendering imports this file where there is no DOM.
const Base = (globalThis.HTMLElement as typeof HTMLElement | undefined) ?? (Object as never);
let sheet: CSSStyleSheet | undefined;

function attributeName(property: string): string {
  return property.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

function hasModernStyles(): boolean {
  return (
    "adoptedStyleSheets" in document && CSS.supports("(container-type: size) and (color: color-mix(in srgb, red, red))")
  );
}

function part(tag: string, className: string): HTMLElement {
  return Object.assign(document.createElement(tag), { className });
}

export class Element extends Base {
  // React's server renderer writes the `traceStep` prop as `tracestep`.
  static observedAttributes: string[] = [...SETTINGS.map(attributeName), "tracestep"];

  static {
    for (const name of PROPERTIES) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        enumerable: true,
        get(this: Element): unknown {
          return this.#read(name);
        },
        set(this: Element, value: unknown): void {
          this.#write(name, value);
        },
      });
    }
  }

  #root: HTMLElement = part("div", "root");
  #controller: Controller | undefined;
  /** The settings written while there is no controller, in order, for the next one to replay. */
  #writes = new Map<string, unknown>();
  #failure: string | null = null;
  #strings: Strings | null = null;
  #locale: Locale = { tag: "" };
  #languageWatch = new MutationObserver(() => this.#followLanguage());
  /** Whether the controller was made for another document. Its canvas dies with that one. */
  #hasMoved = false;
  /** Resolves once the controller has caught up with being connected or removed. */
  #synced: Promise<void> = Promise.resolve();

  constructor() {
    super();
    this.attachShadow({ mode: "open" }).append(this.#root);
    this.#reserveSpace();
  }

  connectedCallback(): void {
    // Properties set before the upgrade hide the setters.
    for (const [name, value] of Object.entries(this)) {
      if ([...PROPERTIES, "strings"].includes(name) && Reflect.deleteProperty(this, name))
        Reflect.set(this, name, value);
    }
    // An observer on the document does not see inside a shadow root, so both are watched.
    for (const root of [this.ownerDocument, this.getRootNode()])
      this.#languageWatch.observe(root, { attributeFilter: ["lang"], subtree: true });
    this.#followLanguage();
    if (!hasModernStyles()) return this.#fail("old_browser", "");
    this.#adoptStyles();
    this.#synced = load().then(
      () => inTurn(this, () => this.#sync()),
      (cause: unknown) => this.#fail("not_started", cause),
    );
  }

  disconnectedCallback(): void {
    this.#languageWatch.disconnect();
    // Not at once: the element may only be moving, or Rust may be further up the stack.
    this.#synced = Promise.resolve().then(() => this.#sync());
  }

  adoptedCallback(): void {
    this.#hasMoved = true;
  }

  attributeChangedCallback(attribute: string, _old: string | null, value: string | null): void {
    this.#write(SETTINGS.find((name) => name.toLowerCase() === attribute.replace("-", "")) ?? attribute, value);
  }

  get strings(): Strings | null {
    return this.#strings;
  }

  set strings(strings: Strings | null | undefined) {
    const texts = strings === null || strings === undefined ? undefined : textsOf(strings);
    if (texts === null) throw new TypeError(say("bad_strings", "", this.#locale));
    [this.#strings, this.#locale.texts] = [strings ?? null, texts];
    this.#guarded(() => this.#controller?.reword());
  }

  get ready(): Promise<void> {
    return this.#whenReady();
  }

  get probability(): number | null {
    return this.#read("probability") as number | null;
  }

  get answer(): number | null {
    return this.#read("answer") as number | null;
  }

  get value(): number | null {
    return this.#read("value") as number | null;
  }

  get error(): string | null {
    return this.#failure ?? (this.#read("error") as string | null);
  }

  get playing(): boolean {
    return (this.#controller ? this.#read("playing") : this.#writes.get("playing")) === true;
  }

  play(): void {
    this.#write("playing", true);
  }

  pause(): void {
    this.#write("playing", false);
  }

  squareRect(row: number, column: number): DOMRect | null {
    return this.#guarded(() => this.#controller?.squareRect(row, column)) ?? null;
  }

  async export(format: ExportFormat, { signal, onProgress }: ExportOptions = {}): Promise<Blob> {
    await load();
    await this.#synced;
    signal?.throwIfAborted();
    if (this.#failure) throw new Error(this.#failure);
    this.#followLanguage();
    const job = startExport(String(format), this.#controller, this.#writes, this.#locale);
    try {
      for (;;) {
        const done = job.advance();
        onProgress?.(done);
        signal?.throwIfAborted();
        if (done === 1) break;
        await new Promise((resolve) => setTimeout(resolve));
        signal?.throwIfAborted();
      }
      const blob = (await job.finish()) as Blob | null;
      if (!blob) throw new Error(say("no_image", "", this.#locale));
      return blob;
    } finally {
      job.free();
    }
  }

  [WITH_CONTROLLER]<Result>(action: (controller: Controller) => Result): Result | undefined {
    return this.#guarded(() => this.#controller && action(this.#controller));
  }

  #followLanguage(): void {
    const tag = tagOf(this);
    if (tag === this.#locale.tag) return;
    this.#locale.tag = tag;
    const language = languageOf(tag);
    if (languages.includes(language) && !catalogues[language] && !this.#strings)
      console.warn(say("no_translation", tag));
    this.#guarded(() => this.#controller?.reword());
  }

  async #whenReady(): Promise<void> {
    await load().catch(() => undefined);
    for (let seen; seen !== this.#synced;) await (seen = this.#synced);
    const controller = this.#controller;
    if (controller) await new Promise((resolve) => controller.whenReady(resolve));
  }

  #write(property: string, value: unknown): void {
    const name = property === "col" ? "column" : property;
    if (this.#controller) return this.#guarded(() => this.#controller?.write(name, value));
    // A saved answer to `ask` belongs to the old settings.
    if (name !== "playing") this.#writes.delete("answered");
    this.#writes.delete(name);
    this.#writes.set(name, Array.isArray(value) ? [...value] : value);
    this.#reserveSpace();
  }

  #read(property: string): unknown {
    const name = property === "col" ? "column" : property;
    if (name === "error") this.#followLanguage();
    if (this.#controller) return this.#guarded(() => this.#controller?.read(name)) ?? null;
    if (loadAtOnce()) return readDetached(this.#writes, name, this.#locale);
    // With no wasm there is no parser, so a value comes back as it was written.
    return this.#writes.get(name) ?? defaults[name as keyof Settings] ?? null;
  }

  /** An empty frame, which the style sheet sizes as it will be when full. */
  #reserveSpace(): void {
    if (this.#failure) return;
    const frame = part("div", "frame");
    for (const name of ["hide", "view"]) {
      const written = this.#writes.get(name);
      const words = [written].flat().filter((word) => typeof word === "string");
      if (words.length) frame.dataset[name] = words.join(" ").toLowerCase();
    }
    const ask = this.#writes.get("ask");
    // Not every object can be made into text.
    if (Object(ask) !== ask && isOn("ask", String(ask))) frame.dataset.ask = "";
    this.#root.replaceChildren(frame);
  }

  /** A sheet belongs to one document, and is dropped when the element moves to another. */
  #adoptStyles(): void {
    const view = this.ownerDocument.defaultView;
    if (!view || !this.shadowRoot || this.shadowRoot.adoptedStyleSheets.length) return;
    const make = (): CSSStyleSheet => {
      const made = new view.CSSStyleSheet();
      made.replaceSync(css);
      return made;
    };
    this.shadowRoot.adoptedStyleSheets = [view === window ? (sheet ??= make()) : make()];
  }

  #sync(): void {
    this.#guarded(() => {
      if ((!this.isConnected || this.#hasMoved) && this.#controller) {
        this.#writes = this.#controller.save() as Map<string, unknown>;
        this.#release()?.free();
        this.#reserveSpace();
      }
      this.#hasMoved = false;
      if (this.isConnected && !this.#controller && !this.#failure && isLoaded()) {
        const controller: Controller = new Controller(
          this,
          this.#root,
          this.#writes,
          this.#locale,
          (callback: (argument: unknown) => void) => (argument: unknown) => {
            // A callback may have been queued before its controller was released.
            if (this.#controller === controller) this.#guarded(() => callback(argument));
          },
        );
        this.#controller = controller;
      }
    });
  }

  #release(): Controller | undefined {
    const controller = this.#controller;
    this.#controller = undefined;
    controller?.release();
    return controller;
  }

  #guarded<Result>(action: () => Result): Result | undefined {
    try {
      return action();
    } catch (cause) {
      this.#fail("stopped", cause);
      return undefined;
    }
  }

  #fail(reason: "not_started" | "old_browser" | "stopped", cause: unknown): void {
    if (this.#failure) return;
    const detail = cause instanceof Error ? cause.message : String(cause);
    this.#failure = say(reason, detail, this.#locale);
    const message = part("p", "failure");
    message.textContent = this.#failure;
    message.setAttribute("part", "error");
    message.setAttribute("role", "alert");
    this.#root.replaceChildren(document.createElement("slot"), message);
    this.#release();
    const error = Object.assign(new Error(this.#failure, { cause }), { code: "failed", field: "" });
    this.dispatchEvent(new CustomEvent("problemerror", { detail: error }));
  }
}
