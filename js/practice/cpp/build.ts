// Compiles and links one C++ file, and sorts what goes wrong into the learner's errors and our limits.

import { localize } from "../i18n.js";
import { signature } from "../signature.js";
import { CodeError } from "../solution.js";
import { type Clang, ToolError } from "./clang.js";
import { SANITIZER_IMPORTS } from "./faults.js";
import { includesFor } from "./headers.js";
import { cppCode } from "./lexer.js";
import { SOURCE_NAME, withLines } from "./lines.js";
import { widened, withWideSizes } from "./long.js";
import prelude from "./prelude.h";
import { GENERATE, LINK, TRANSLATE } from "./toolchain.js";

export interface Unit {
  /** The learner's code, or a rewrite of it that keeps its lines. */
  source: string;
  /** The function that is called. Its parameters get the inputs with these indexes in the signature. */
  callee: { owner?: string; name: string; order: number[] };
  /** C++ to put before `source`, after the standard library. It may declare imports with `import_name`. */
  header?: string;
  /** More options for Clang, an edit of the intermediate form that they give, and the imports that those need. */
  pass?: { options: string[]; edit(code: string): string; imports: string[] };
}

/** The solution compiles, but the call of it does not. */
export class CallError extends Error {}

/** A header in quotes, and so of the learner's own, is not there. */
export class OwnHeaderError extends CodeError {
  constructor(
    readonly header: string,
    line: number,
  ) {
    super("unsupported", localize("cpp", "no_header", { header }), line);
  }
}

const CALLER_NAME = "judge.cpp";

/** The object is made on the heap, as it may hold a table that is larger than the stack. */
function caller({ owner, name, order }: Unit["callee"]): string {
  const inputs = order.map((index) => `knight_${index}`).join(", ");
  const call = owner ? `std::make_unique<${owner}>()->${name}(${inputs})` : `::${name}(${inputs})`;
  const declarations = signature.parameters.map(({ isList }, index) =>
    isList
      ? `std::vector<knight_answer> knight_${index}(knight_next()); for (auto &knight_item : knight_${index}) knight_item = knight_next();`
      : `knight_input knight_${index} = knight_next();`,
  );
  return `__attribute__((export_name("solve"))) knight_answer knight_solve() { ${declarations.join(" ")} return ${call}; }`;
}

const UNKNOWN_NAME = /^(?:use of undeclared identifier|no (?:member|template|type) named|unknown type name) '(\w+)'/;
/** GCC's own names, and what needs threads or exceptions. */
const IN_GCC =
  /^(_[_A-Z].*|u_(char|short|int|long)|j?thread|(\w+_)?mutex|lock_guard|call_once|once_flag|async|future|generator)$/;

/** The parts of C++23 that GCC's library has, and this one may lack. */
const IN_GCC_RANGES =
  /^(enumerate|cartesian_product|(adjacent|pairwise|zip)(_transform)?|chunk|slide|stride|as_const|join_with)(_view)?$|^fold_/;

/** Errors that another compiler or library might not give. */
function limitIn(message: string): string | undefined {
  if (/with exceptions disabled/.test(message)) return localize("cpp", "no_exceptions");
  const name = UNKNOWN_NAME.exec(message)?.[1];
  const isInGcc =
    name && (IN_GCC.test(name) || (/ in namespace 'std::ranges/.test(message) && IN_GCC_RANGES.test(name)));
  return isInGcc ? localize("cpp", "gcc_only", { name }) : undefined;
}

function compileError(all: string, text: string): Error {
  // Warnings may come first.
  const printed = all.slice(Math.max(0, all.search(/^\S+ (fatal )?error: /m)));
  const message = /^.*?error: (.*)/m.exec(printed)?.[1] ?? printed;
  // An error inside a template of the library's is followed by the line that asked for it.
  const [, file, place] = new RegExp(`^(${SOURCE_NAME}|${CALLER_NAME}):(\\d+):`, "m").exec(printed) ?? [];
  if (file === CALLER_NAME) return new CallError(message);
  const line = place ? Number(place) : undefined;
  const header = /^'(.*)' file not found/.exec(message)?.[1];
  if (header && line && text.includes(`"${header}"`)) return new OwnHeaderError(header, line);
  const limit = header ? localize("cpp", "no_header", { header }) : limitIn(message);
  if (limit) return new CodeError("unsupported", limit, line);
  const isSized = message.startsWith("variable-sized object may not be initialized");
  return new CodeError("syntax", isSized ? localize("cpp", "initialised_array") : message, line);
}

function translateText(clang: Clang, text: string, options: string[] = []): string {
  try {
    return new TextDecoder().decode(
      clang([...TRANSLATE, ...options], { "main.cpp": text, bits: { "stdc++.h": prelude } }),
    );
  } catch (error) {
    throw error instanceof ToolError ? compileError(error.message, text) : error;
  }
}

function translate(clang: Clang, { source, callee, header = "", pass }: Unit): string {
  const code = `${includesFor(cppCode(source))}${header}\n#line 1 "${SOURCE_NAME}"\n${source.trimEnd()}`;
  try {
    return translateText(clang, `${code}\n\n#line 1 "${CALLER_NAME}"\n${caller(callee)}\n`, pass?.options);
  } catch (error) {
    // A missing brace or semicolon at the end shows only in what follows. This throws the learner's own error.
    if (error instanceof CallError) translateText(clang, code);
    throw error;
  }
}

const isSyntaxError = (error: unknown): error is CodeError => error instanceof CodeError && error.kind === "syntax";

function translateWidened(clang: Clang, unit: Unit, onNarrowSizes?: (line?: number) => void): string {
  const source = widened(unit.source);
  const widest = withWideSizes(source);
  let refusal: CodeError | undefined;
  try {
    if (widest !== source) return translate(clang, { ...unit, source: widest });
  } catch (error) {
    if (!isSyntaxError(error)) throw error;
    refusal = error;
  }
  try {
    const code = translate(clang, { ...unit, source });
    if (refusal) onNarrowSizes?.(refusal.line);
    return code;
  } catch (error) {
    if (source === unit.source || !isSyntaxError(error)) throw error;
    // This throws if the error is the learner's, and quotes the types as they wrote them.
    translate(clang, unit);
    throw new CodeError("unsupported", localize("cpp", "wide_long"), error.line);
  }
}

/**
 * Throws a `CodeError` or a `CallError` if the code does not compile. Anything else is a fault of ours. If `size_t` has
 * to keep its 32 bits, `onNarrowSizes` gets the line that needs that.
 */
export function build(clang: Clang, unit: Unit, onNarrowSizes?: (line?: number) => void): WebAssembly.Module {
  const code = withLines(translateWidened(clang, unit, onNarrowSizes));
  const object = clang(GENERATE, { "main.ll": unit.pass?.edit(code) ?? code });
  const imports = [...SANITIZER_IMPORTS, ...(unit.pass?.imports ?? [])];
  try {
    const linked = clang(LINK, { "main.o": object, "imports.txt": imports.join("\n") });
    return new WebAssembly.Module(linked);
  } catch (error) {
    const name = error instanceof ToolError && /undefined symbol: (.*)/.exec(error.message)?.[1];
    throw name ? new CodeError("unsupported", localize("cpp", "undefined", { name })) : error;
  }
}
