// Reads what an author wrote on <knight-practice>, and inside it.

/** `Attributes` in src/practice/setup.rs. */
export interface Attributes {
  mode?: string;
  languages?: string;
  starters: [language: string, code: string][];
  /** A tag that the page took from starter code, such as `double` from `vector<double>`. */
  swallowed?: string;
  problem?: string;
  language?: string;
  case?: string;
}

/** The reader may since have chosen another problem, language or case, so each is given only if it `isNew`. */
export function attributesOf(element: Element, isNew: (name: string) => boolean = () => true): Attributes {
  const read = (name: string): string | undefined => element.getAttribute(name) ?? undefined;
  const [problem, language, given] = ["problem", "language", "case"].map((name) =>
    isNew(name) ? read(name) : undefined,
  );
  const listings = element.hasAttribute("data-in-page") ? [] : [...element.querySelectorAll("pre")];
  return {
    mode: read("mode"),
    languages: read("languages"),
    starters: listings.map((pre) => [pre.dataset.language ?? read("language") ?? "java", pre.textContent]),
    swallowed: listings.flatMap((pre) => [...pre.querySelectorAll("*")]).find((it) => it instanceof HTMLUnknownElement)
      ?.localName,
    problem,
    language,
    case: given,
  };
}

/** The start of the keys of a box's drafts. One with no id is known by its place among the others. */
export function scopeOf(element: Element): string {
  const others = (element.getRootNode() as ParentNode).querySelectorAll(`${element.localName}:not([id])`);
  const name = element.id ? `#${element.id}` : `@${[...others].indexOf(element)}`;
  return `box:${location.pathname.replace(/index\.html$/, "")}${name}:`;
}
