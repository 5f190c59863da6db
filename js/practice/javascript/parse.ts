// Parses the code here, since an engine's `eval` does not say where a syntax error is.

import { type Program, parse } from "acorn";
import { type Transform, transform } from "sucrase";
import { CodeError } from "../solution.js";

export interface Script {
  text: string;
  tree: Program;
}

/** Acorn and Sucrase report alike. */
type ParseError = Error & { pos?: number; loc?: { line: number } };

function asSyntaxError({ message, loc }: ParseError): CodeError {
  return new CodeError("syntax", `SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, "")}`, loc?.line);
}

function tryParse(text: string, sourceType: "script" | "module"): Program | ParseError {
  try {
    return parse(text, { ecmaVersion: "latest", sourceType });
  } catch (error) {
    return error as ParseError;
  }
}

/** Every line stays where it was. */
export function rewritten(text: string, step: Transform): string {
  try {
    return transform(text, { transforms: [step], disableESTransforms: true }).code;
  } catch (error) {
    throw asSyntaxError(error as ParseError);
  }
}

/** A module is turned into a CommonJS script. */
export function parseScript(source: string): Script {
  const script = tryParse(source, "script");
  if (!(script instanceof Error)) return { text: source, tree: script };
  const module = tryParse(source, "module");
  // The reading that got further is the one that was meant.
  if (module instanceof Error) throw asSyntaxError((module.pos ?? 0) > (script.pos ?? 0) ? module : script);
  const text = rewritten(source, "imports");
  const tree = tryParse(text, "script");
  if (tree instanceof Error) throw asSyntaxError(tree);
  return { text, tree };
}
