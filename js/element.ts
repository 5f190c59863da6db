// Defines <knight-probability> and <knight-cue>, and declares their types.

import { Element } from "./element/class.js";
import { Cue } from "./element/cue.js";
import type { Settings } from "./settings.js";

const TAG = "knight-probability";

export type ExportFormat = "png" | "svg" | "gif" | "csv";

export interface ExportOptions {
  /** Cancels the export, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called with the share that is done, from 0 to 1. */
  onProgress?: (done: number) => void;
}

// A mapped type cannot give setters a wider type than getters, so write-package.mjs spells this out.
type Accessors = Settings;

export interface KnightProbabilityElement extends HTMLElement, Accessors {
  /** Every setting as a query string. Setting it replaces them all. */
  get query(): string;
  set query(value: string | null | undefined);
  /** Your own texts by message id, over those of the element's `lang`. */
  get strings(): Record<string, string | Record<string, string>> | null;
  set strings(value: Record<string, string | Record<string, string>> | null | undefined);
  /** Resolves when the latest change is computed and, if visible, drawn. It never rejects. */
  readonly ready: Promise<void>;
  /** The chance of being on the board after `step` moves, or null until computed. */
  readonly probability: number | null;
  /** The chance of being on the board after k moves, or null until computed. */
  readonly answer: number | null;
  /** The headline `quantity` after k moves, or null until computed. */
  readonly value: number | null;
  /** The message on show, or null. */
  readonly error: string | null;
  /** Whether it is playing. */
  readonly playing: boolean;
  /** Plays, from the start if it is at the end. */
  play(): void;
  /** Pauses on the current step. */
  pause(): void;
  /** Where a square is in the viewport, or null if there is no such square on show. */
  squareRect(row: number, column: number): DOMRect | null;
  /** This frame as PNG or SVG, the moves in `range` as a GIF, or every step as CSV. */
  export(format: ExportFormat, options?: ExportOptions): Promise<Blob>;
}

declare global {
  interface HTMLElementEventMap {
    settingschange: CustomEvent<null>;
    stepchange: CustomEvent<null>;
    answered: CustomEvent<{ correct: boolean; given: string }>;
    problemerror: CustomEvent<Error & { code: string; field: string }>;
  }
  interface HTMLElementTagNameMap {
    "knight-probability": KnightProbabilityElement;
  }
}

// Sites that navigate without reloading run this script again.
if (typeof customElements === "object" && !customElements.get(TAG)) {
  customElements.define(TAG, Element);
  if (!customElements.get("knight-cue")) customElements.define("knight-cue", Cue);
}
