// The code editor, built on CodeMirror. It is a separate script, which the page loads when the editor scrolls
// into view.

import { indentWithTab, isolateHistory } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { StreamLanguage, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { cpp, java } from "@codemirror/legacy-modes/mode/clike";
import { python } from "@codemirror/legacy-modes/mode/python";
import { rust } from "@codemirror/legacy-modes/mode/rust";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState, type Extension, Prec } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import { say } from "../text.js";
import { lineMarks } from "./editor/marks.js";
import { wrapping } from "./editor/wrapping.js";

export interface Editor {
  /** Shows a language's code, without calling `onType`. */
  show(language: string, text: string): void;
  /** Replaces the code as if the user had typed it, so that it can be undone. */
  type(text: string): void;
  /** Shows an error message on a line, counted from 1. Line 0 clears it. */
  mark(line: number, message: string): void;
  /** Marks the line where a run first went wrong. Line 0 clears it, and so does an edit. */
  markFault(line: number, message: string): void;
  /** Marks the line that the stepper is on. Line 0 clears it, and so does an edit. */
  markRunning(line: number): void;
}

const LANGUAGES: Record<string, Extension> = {
  javascript: javascript(),
  typescript: javascript({ typescript: true }),
  java: StreamLanguage.define(java),
  python: StreamLanguage.define(python),
  cpp: StreamLanguage.define(cpp),
  rust: StreamLanguage.define(rust),
};

const faultMarks = lineMarks("cm-faultLine");
const runningMark = lineMarks("cm-runningLine");

/** Creates the editor. Its first `show` hides the plain text area that the page used until then. */
function createEditor(area: HTMLTextAreaElement, onType: (text: string) => void): Editor {
  const view = new EditorView();
  /** One state for each language, so that undo cannot bring back another language's code. */
  const states = new Map<string, EditorState>();
  let shownLanguage = "";
  let isShowing = false;

  const stateFor = (language: string, text: string): EditorState =>
    EditorState.create({
      doc: text,
      extensions: [
        basicSetup,
        keymap.of([indentWithTab]),
        Prec.high(
          keymap.of([
            {
              key: "Mod-Enter",
              run: () => (document.querySelector<HTMLElement>("#try-run:not([hidden])")?.click(), true),
            },
          ]),
        ),
        lintGutter(),
        faultMarks.extension,
        runningMark.extension,
        wrapping,
        indentUnit.of("    "),
        syntaxHighlighting(classHighlighter),
        LANGUAGES[language] ?? [],
        EditorView.contentAttributes.of({ "aria-label": say("editor"), "aria-describedby": "try-keys", tabindex: "0" }),
        EditorView.updateListener.of((update) => {
          if (update.docChanged && !isShowing) onType(update.state.doc.toString());
        }),
      ],
    });

  const replaceText = (insert: string): void => {
    if (insert === view.state.doc.toString()) return;
    view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert }, annotations: isolateHistory.of("full") });
  };

  /** Scrolls only the editor, so that the result stays in view on the page, and only if the line is out of sight. */
  const scrollTo = (line: number): void => {
    if (line < 1) return;
    const { doc } = view.state;
    const { top, bottom, height } = view.lineBlockAt(doc.line(Math.min(line, doc.lines)).from);
    const { scrollTop, clientHeight } = view.scrollDOM;
    if (top < scrollTop || bottom + view.defaultLineHeight > scrollTop + clientHeight)
      view.scrollDOM.scrollTop = top - (clientHeight - height) / 2;
  };

  return {
    mark(line: number, message: string): void {
      const lines = line > 0 ? [view.state.doc.line(Math.min(line, view.state.doc.lines))] : [];
      const start = ({ from, text }: { from: number; text: string }): number =>
        from + text.length - text.trimStart().length;
      view.dispatch(
        setDiagnostics(
          view.state,
          lines.map((found) => ({ from: start(found), to: found.to, severity: "error", message })),
        ),
      );
      scrollTo(line);
    },
    markFault(line: number, message: string): void {
      faultMarks.set(view, { line, message });
      scrollTo(line);
    },
    markRunning(line: number): void {
      runningMark.set(view, { line });
      scrollTo(line);
    },
    type(text: string): void {
      replaceText(text);
      view.focus();
    },
    show(language: string, text: string): void {
      if (language !== shownLanguage) {
        for (const marks of [faultMarks, runningMark]) marks.set(view, { line: 0 });
        states.set(shownLanguage, view.state);
        view.setState(states.get(language) ?? stateFor(language, text));
        shownLanguage = language;
      }
      isShowing = true;
      replaceText(text);
      isShowing = false;
      if (area.hidden) return;
      const caret = document.activeElement === area ? area.selectionEnd : undefined;
      area.hidden = true;
      area.after(view.dom);
      if (caret === undefined) return;
      view.dispatch({ selection: { anchor: Math.min(caret, view.state.doc.length) } });
      view.focus();
    },
  };
}

declare global {
  interface Window {
    knightProbabilityEditor?: typeof createEditor;
  }
}

window.knightProbabilityEditor = createEditor;
