// Writes the lesson in another language, from index.html and a table of English unit -> translation.
//
// A unit is an attribute that people read, or the content of an element that has words of its own.
// In a unit, <1>…</1> stands for a child whose words belong to the sentence, and <2/> for any other.
// translate="no" keeps an element as it is, and data-only-in="zh-Hans" shows it in that language alone.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { defaultTreeAdapter as tree, parse, parseFragment, serialize } from "parse5";

/** @typedef {import("parse5").DefaultTreeAdapterTypes.Element} Element */
/** @typedef {import("parse5").DefaultTreeAdapterTypes.ChildNode} Child */
/** @typedef {{ english: string, write: (translation: string) => void }} Unit */

/** With scripting on, a noscript's content would be one piece of raw text. */
const OPTIONS = { scriptingEnabled: false };
const READ_ATTRIBUTES = new Set(["alt", "aria-label", "caption", "placeholder", "title"]);
const VERBATIM = new Set(["code", "pre", "script", "style", "textarea", "var"]);
/** Two letters, so that O(…) is a formula. */
const WORD = /\p{L}{2}/u;
const PLACEHOLDER = /(<\d+\/?>|<\/\d+>)/;

/** @param {Element} element @param {string} name */
const attribute = (element, name) => element.attrs.find((attr) => attr.name === name)?.value;

/** @param {Element} element @param {string} name @param {string | null} value null removes it. */
function setAttribute(element, name, value) {
  element.attrs = element.attrs.filter((attr) => attr.name !== name);
  if (value !== null) element.attrs.push({ name, value });
}

/** @param {{ childNodes: Child[] }} parent */
const childElements = (parent) => parent.childNodes.filter((child) => tree.isElementNode(child));

/** @param {{ childNodes: Child[] }} parent @returns {Element[]} */
const descendants = (parent) => childElements(parent).flatMap((child) => [child, ...descendants(child)]);

/** @param {string} text */
const collapsed = (text) => text.replace(/[ \t\r\n]+/g, " ").trim();

/** @param {Element} element */
const isExempt = (element) => attribute(element, "translate") === "no";

/** @param {Element} element */
const hasOwnWords = (element) =>
  !VERBATIM.has(element.tagName) &&
  !isExempt(element) &&
  element.childNodes.some((child) => tree.isTextNode(child) && WORD.test(child.value));

/** @param {Element} element @returns {Unit[]} */
function attributeUnits(element) {
  const isDescription = element.tagName === "meta" && attribute(element, "name") === "description";
  return element.attrs
    .filter(
      ({ name, value }) => (READ_ATTRIBUTES.has(name) || (isDescription && name === "content")) && WORD.test(value),
    )
    .map((attr) => ({ english: collapsed(attr.value), write: (translation) => void (attr.value = translation) }));
}

/** @param {Element} element @returns {Unit} */
function contentUnit(element) {
  /** @type {Element[]} */
  const numbered = [];
  /** @param {Child} node @returns {string} */
  const spell = (node) => {
    if (!tree.isElementNode(node)) return tree.isTextNode(node) ? node.value : "";
    const number = numbered.push(node);
    return hasOwnWords(node) ? `<${number}>${node.childNodes.map(spell).join("")}</${number}>` : `<${number}/>`;
  };
  const english = collapsed(element.childNodes.map(spell).join(""));

  /** @param {string} translation */
  const write = (translation) => {
    // An option with no value would submit its translation.
    if (element.tagName === "option") setAttribute(element, "value", attribute(element, "value") ?? english);
    const open = [element];
    element.childNodes = [];
    for (const piece of translation.split(PLACEHOLDER)) {
      const parent = open.at(-1) ?? element;
      const child = PLACEHOLDER.test(piece) && numbered[Number(piece.replace(/\D/g, "")) - 1];
      if (!child) tree.insertText(parent, piece);
      else if (piece.startsWith("</")) open.pop();
      else {
        tree.appendChild(parent, child);
        if (piece.endsWith("/>")) continue;
        child.childNodes = [];
        open.push(child);
      }
    }
  };
  return { english, write };
}

/** @param {Element} element @param {boolean} isInSentence Whether its parent's unit holds its words. @returns {Unit[]} */
function unitsIn(element, isInSentence = false) {
  if (isExempt(element)) return [];
  const hasWords = hasOwnWords(element);
  return [
    ...attributeUnits(element),
    ...(hasWords && !isInSentence ? [contentUnit(element)] : []),
    ...(VERBATIM.has(element.tagName) ? [] : childElements(element).flatMap((child) => unitsIn(child, hasWords))),
  ];
}

/** Each placeholder with those around it, in no order: a translation may move them, but not regroup them. @param {string} unit */
function shapeOf(unit) {
  const [open, paths] = /** @type {[string[], string[]]} */ ([[], []]);
  for (const piece of unit.split(PLACEHOLDER).filter((piece) => PLACEHOLDER.test(piece))) {
    paths.push(open.join("") + piece);
    if (piece.startsWith("</")) open.pop();
    else if (!piece.endsWith("/>")) open.push(piece);
  }
  return paths.sort().join(" ");
}

/** @param {Set<string>} units @param {Record<string, string>} translations */
function faultsOf(units, translations) {
  const table = new Map(Object.entries(translations));
  const faults = [...table.keys()]
    .filter((english) => !units.has(english))
    .map((english) => `unused: ${JSON.stringify(english)}`);
  for (const english of units) {
    const translation = table.get(english);
    if (!translation?.trim()) faults.push(`missing: ${JSON.stringify(english)}`);
    else if (shapeOf(translation) !== shapeOf(english)) faults.push(`placeholders differ: ${JSON.stringify(english)}`);
  }
  return faults;
}

/**
 * Throws, naming every unit at fault, unless the table fits the page exactly.
 * @param {string} html @param {string} lang @param {Record<string, string>} translations
 */
export function translate(html, lang, translations) {
  const page = parse(html, OPTIONS);
  const units = childElements(page).flatMap((root) => unitsIn(root));
  const faults = faultsOf(new Set(units.map(({ english }) => english)), translations);
  if (faults.length > 0)
    throw new Error([`The ${lang} table in locales/lesson/ does not fit index.html.`, ...faults].join("\n  "));

  for (const { english, write } of units) write(translations[english] ?? english);
  for (const element of descendants(page)) {
    const onlyIn = attribute(element, "data-only-in");
    if (onlyIn) setAttribute(element, "hidden", onlyIn === lang ? null : "");
    if (element.tagName === "html") setAttribute(element, "lang", lang);
  }
  return serialize(page, OPTIONS);
}

const read = (/** @type {string} */ path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

/** The box's markup by language. It is part of the lesson, whose table is checked with that. */
export function boxMarkup() {
  const [english, translations] = [read("styles/page/box.html"), JSON.parse(read("locales/lesson/zh.json"))];
  const box = parseFragment(english, OPTIONS);
  for (const unit of childElements(box).flatMap((root) => unitsIn(root)))
    unit.write(translations[unit.english] ?? unit.english);
  return { en: english, zh: serialize(box, OPTIONS) };
}

/** Writes zh.html beside a built index.html. @param {string} folder */
export function writeChineseLesson(folder) {
  const translations = JSON.parse(read("locales/lesson/zh.json"));
  writeFileSync(
    join(folder, "zh.html"),
    translate(readFileSync(join(folder, "index.html"), "utf8"), "zh-Hans", translations),
  );
}
