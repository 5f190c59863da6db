// The frame that holds a box in an author's page. It takes its content's height, and the page's theme.

import { loaderText } from "./text.js";

const STYLES = `:host { display: block } :host([hidden]) { display: none }
  iframe { display: block; width: 100%; height: 0; border: 0; border-radius: 10px; transition: color 1ms;
    color: color-mix(in srgb, currentcolor, currentcolor) }`;

/** The frame inherits the page's Content-Security-Policy. The editor and the sandbox need these three. */
function forbidden(page: Document): string | undefined {
  const style = Object.assign(page.createElement("style"), { textContent: "*{}" });
  const script = Object.assign(page.createElement("script"), {
    text: `document.title = "inline"; eval("document.title = 'eval'")`,
  });
  page.head.append(style, script);
  if (!style.sheet) return "style-src 'unsafe-inline'";
  return page.title === "eval" ? undefined : `script-src 'unsafe-${page.title ? "eval" : "inline"}'`;
}

export class Frame {
  private readonly host: HTMLElement;
  private readonly root: ShadowRoot;
  /** Shows the starter code for as long as there is no box. */
  private readonly slot = document.createElement("slot");
  private iframe: HTMLIFrameElement | undefined;

  constructor(host: HTMLElement, onNewChildren: () => void) {
    this.host = host;
    this.root = host.attachShadow({ mode: "open" });
    this.root.append(this.slot);
    if ("adoptedStyleSheets" in this.root) {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(STYLES);
      this.root.adoptedStyleSheets = [sheet];
    }
    new MutationObserver(onNewChildren).observe(host, { childList: true, characterData: true, subtree: true });
  }

  /** Gives an empty document, or throws the reason why a box could not work in it. */
  async open(lang: string): Promise<Document> {
    const iframe = (this.iframe = document.createElement("iframe"));
    Object.assign(iframe, {
      title: loaderText("title", this.host),
      srcdoc: "<!doctype html>",
      allow: "clipboard-write *",
    });
    // CSS has no event for a change of colour, so the frame has a transition of its own.
    iframe.addEventListener("transitionend", () => this.followTheme());
    this.root.replaceChildren(this.slot, iframe);
    await new Promise((resolve) => (iframe.onload = resolve));
    const page = iframe.contentDocument;
    if (!page) throw new Error(loaderText("sandboxed", this.host));
    const source = forbidden(page);
    if (source) throw new Error(loaderText("forbidden", this.host, source));
    Object.assign(page, { title: iframe.title }).documentElement.lang = lang || "en";
    // Its own height follows its content, so it is told the screen's.
    page.documentElement.style.setProperty("--screen", `${innerHeight}px`);
    this.followTheme();
    return page;
  }

  reveal(): void {
    const [iframe, view] = [this.iframe, this.iframe?.contentWindow as typeof window | null];
    if (!iframe || !view) return;
    const fit = (): void =>
      void (iframe.style.height = `${Math.ceil(view.document.body.getBoundingClientRect().height)}px`);
    this.slot.remove();
    new view.ResizeObserver(() => requestAnimationFrame(fit)).observe(view.document.body);
    view.addEventListener("beforescroll", fit, { capture: true });
    fit();
  }

  /** Brings the starter code back, with a note of why if there is one. */
  close(...note: Node[]): void {
    this.iframe = undefined;
    this.root.replaceChildren(this.slot, ...note);
  }

  /** Light text means a dark page, whatever the system's theme is. */
  followTheme(): void {
    if (!this.iframe?.contentDocument?.documentElement) return;
    const [red = 0, green = 0, blue = 0] = (getComputedStyle(this.iframe).color.match(/[\d.]+/g) ?? []).map(Number);
    const theme = this.host.getAttribute("theme")?.trim().toLowerCase();
    const isDark = theme === "dark" || (theme !== "light" && 0.3 * red + 0.59 * green + 0.11 * blue > 0.5);
    this.iframe.contentDocument.documentElement.dataset.theme = isDark ? "dark" : "light";
  }
}
