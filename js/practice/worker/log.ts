// What one call prints. A call that never returns cannot be asked for it, so it is sent on the way.

import { say } from "../words.js";

export const LOG_CHARACTERS = 8192;
/** A message for every write would slow the run, so only this many lines are sent one by one. */
const PROMPT_LINES = 100;
const BATCH_MILLISECONDS = 10;

export class Log {
  private readonly send: (text: string) => void;
  private unsent = "";
  private room = -1;
  private lines = 0;
  private sentAt = 0;

  constructor(send: (text: string) => void) {
    this.send = send;
  }

  open(): void {
    this.room = LOG_CHARACTERS;
    this.lines = 0;
    this.sentAt = -Infinity;
  }

  write(text: string): void {
    if (this.room < 0) return;
    const isCut = text.length > this.room;
    this.unsent += isCut ? `${text.slice(0, this.room)}\n${say("runtime", "log_cut")}\n` : text;
    this.room -= text.length;
    const now = performance.now();
    const isPrompt = text.includes("\n") && ++this.lines <= PROMPT_LINES;
    if (!isCut && !isPrompt && now - this.sentAt < BATCH_MILLISECONDS) return;
    this.send(this.unsent);
    this.unsent = "";
    this.sentAt = now;
  }

  /** Returns what has not been sent. Writes are ignored until it is opened again. */
  close(): string {
    const rest = this.unsent;
    this.unsent = "";
    this.room = -1;
    return rest;
  }
}
