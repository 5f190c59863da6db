// practice.js: the debugger, with its own copy of the picture. element.ts loads it into the box's document.

import { PracticeBox } from "#bindings";
import markup from "#box-markup";
import styles from "#box-styles";
import compilerPieces from "#compiler-pieces";
import { Element as Board } from "../element/class.js";
import { languageOf } from "../locale.js";
import { load } from "../wasm.js";
import type { Editor } from "./editor.js";
import type { Attributes } from "./element/attributes.js";
import { besideScript } from "./folder.js";
import { startSandbox } from "./sandbox.js";
import { watchMissingBytes } from "./sandbox/download.js";

export interface Outcome {
  /** "accepted", "wrong", "error", "timeout" or "unsupported". A run that is ended early gives "stopped". */
  verdict: string;
  /** The marked line, counted from 1. */
  line: number | null;
}

export interface Box {
  code: string;
  /** Whether the code is a draft, and not what it started as. */
  isEdited(): boolean;
  /** The problem or the language on show. */
  chosen(attribute: string): string | undefined;
  configure(attributes: Attributes): void;
  run(resolve: (outcome: Outcome) => void): void;
}

/** The lesson has the markup already, so that nothing in it moves. Any other `holder` is given it. */
async function startBox(
  holder: HTMLElement,
  scope: string,
  attributes: () => Attributes,
  announce: (outcome: Outcome) => void,
): Promise<Box> {
  await load();
  const isTranslated = languageOf() in markup;
  if (!document.querySelector("#try-code")) {
    document.head.append(Object.assign(document.createElement("style"), { textContent: styles }));
    Object.assign(holder, { id: "try", innerHTML: markup[isTranslated ? languageOf() : "en"] });
  }
  // The page may have a <knight-probability> of its own, whose wasm knows nothing of the stepper.
  customElements.define("knight-board", Board);
  await Promise.all([...document.querySelectorAll<Board>("knight-board")].map((board) => board.ready));
  const scripts = {
    announce,
    startSandbox,
    createEditor: (area: HTMLTextAreaElement): Editor | undefined => window.knightProbabilityEditor?.(area),
    pageAddress: besideScript(`practice.html${isTranslated && languageOf() !== "en" ? `?lang=${languageOf()}` : ""}`),
    watchCompiler: (onChange: (bytes: number) => void): void => watchMissingBytes("cpp", compilerPieces, onChange),
  };
  const box = new PracticeBox(scripts, scope, attributes());
  for (const fieldset of holder.querySelectorAll("fieldset")) fieldset.disabled = false;
  return box;
}

declare global {
  interface Window {
    knightPracticeBox?: typeof startBox;
  }
}

window.knightPracticeBox = startBox;
