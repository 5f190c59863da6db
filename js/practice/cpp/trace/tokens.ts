// C++ as tokens, nested by their brackets. A grammar cannot tell `r < n && c > -1` from a template without knowing the
// names, so the rewrite works on these instead.

import type { Span } from "../../trace/sites.js";
import { lex } from "../lexer.js";

export interface Token extends Span {
  /** For a group, its opening bracket. */
  readonly text: string;
  readonly line: number;
  /** What a group holds. */
  readonly inner?: Token[];
}

const CLOSERS: Record<string, string> = { "(": ")", "[": "]", "{": "}" };
const OPERATOR_WORDS = /^(and|or|not|xor|bitand|bitor|compl|not_eq|new|delete|throw|sizeof|operator)$/;

export const isName = (token: Token | undefined): token is Token & { isName?: true } =>
  token !== undefined && /^[\p{L}_$][\p{L}\w$]*$/u.test(token.text) && !OPERATOR_WORDS.test(token.text);

/** Whether an expression can end with this token. */
export const isOperand = (token: Token | undefined): boolean =>
  token !== undefined && (token.inner !== undefined || /^(\.?\d|\w*["'])/.test(token.text) || isName(token));

export const isAny = (token: Token | undefined, ...texts: string[]): boolean => texts.includes(token?.text ?? "");

export const enclosed = (group: Token, code: string): string => `${group.text}${code}${CLOSERS[group.text]}`;

export const print = (tokens: Token[]): string =>
  tokens.map((token) => (token.inner ? enclosed(token, print(token.inner)) : token.text)).join(" ");

export const flatten = (tokens: Token[]): Token[] => tokens.flatMap((token) => [token, ...flatten(token.inner ?? [])]);

/** The index of the next token with one of these texts, or else the end. */
export function indexOf(tokens: Token[], from: number, ...texts: string[]): number {
  while (from < tokens.length && !isAny(tokens[from], ...texts)) from++;
  return from;
}

/** If a template's arguments start at `from`, the index after them. Otherwise `from`. */
export function afterTemplateArguments(tokens: Token[], from: number): number {
  if (!isAny(tokens[from], "<")) return from;
  for (let at = from, depth = 0; at < tokens.length && !isAny(tokens[at], ";", "?", "&&", "||", "and", "or"); at++) {
    depth += { "<": 1, ">": -1, ">>": -2 }[tokens[at]?.text.slice(0, 3) ?? ""] ?? 0;
    if (depth <= 0) return at + 1;
  }
  return from;
}

/** Reads code whose macros are expanded. Attributes and directives are left out, but line markers are obeyed. */
export function tokenize(code: string): Token[] {
  const open: { token?: Token; inner: Token[] }[] = [];
  let [tokens, line]: [Token[], number] = [[], 1];
  let directive = "";
  for (const { kind, text, start } of lex(code)) {
    const token = { text, line, start, end: start + text.length };
    line += text.split("\n").length - 1;
    if (directive && text === "\n") {
      line = Number(/^# (\d+) "/.exec(directive)?.[1] ?? line);
      directive = "";
    } else if (directive || text === "#") {
      directive += text;
    } else if (/^[([{]$/.test(text)) {
      open.push({ token, inner: tokens });
      tokens = [];
    } else if (/^[)\]}]$/.test(text)) {
      const outer = open.pop();
      if (!outer?.token) throw new Error("A bracket is not opened");
      const isAttribute = text === "]" && tokens.length === 1 && isAny(tokens[0], "[");
      if (!isAttribute) outer.inner.push({ ...outer.token, end: token.end, inner: tokens });
      tokens = outer.inner;
    } else if (kind === "token" || kind === "literal") {
      tokens.push(token);
    }
  }
  return tokens;
}
