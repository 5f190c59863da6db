// The code editor, built on CodeMirror. It is a separate script, which loads beside the debugger.

import { indentWithTab, isolateHistory } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { StreamLanguage, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { cpp, java } from "@codemirror/legacy-modes/mode/clike";
import { python } from "@codemirror/legacy-modes/mode/python";
import { rust } from "@codemirror/legacy-modes/mode/rust";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState, type Extension, Prec } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import { say } from "../text.js";
import { lineMarks } from "./editor/marks.js";
import { wrapping } from "./editor/wrapping.js";

export interface Editor {
  /** Shows some code, which is not taken for typing. Each `draft` has its own undo history. */
  show(draft: string, language: string, text: string, isFixed: boolean): void;
  focus(): void;
  onLineClick(handler: (line: number) => void): void;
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

/** Creates the editor. Its first `show` hides the text area, which goes on getting what is typed, with an `input` event. */
function createEditor(area: HTMLTextAreaElement): Editor {
  const view = new EditorView();
  /** One state for each draft, so that undo cannot bring back another's code. */
  const states = new Map<string, EditorState>();
  let shownDraft = "";
  let onLineClick: ((line: number) => void) | undefined;
  let isShowing = false;

  const stateFor = (language: string, text: string, isFixed: boolean): EditorState =>
    EditorState.create({
      doc: text,
      extensions: [
        basicSetup,
        EditorState.readOnly.of(isFixed),
        lineNumbers({
          domEventHandlers: { click: ({ state }, { from }) => (onLineClick?.(state.doc.lineAt(from).number), false) },
        }),
        keymap.of(isFixed ? [] : [indentWithTab]),
        Prec.high(
          keymap.of([
            {
              key: "Mod-Enter",
              run: () => (
                document.querySelector<HTMLElement>(isFixed ? "#try-step" : "#try-run:not([hidden])")?.click(),
                true
              ),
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
          if (!update.docChanged || isShowing) return;
          area.value = update.state.doc.toString();
          area.dispatchEvent(new Event("input"));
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
    focus: (): void => view.focus(),
    onLineClick(handler): void {
      onLineClick = handler;
    },
    show(name: string, language: string, text: string, isFixed: boolean): void {
      const draft = `${name} ${isFixed}`;
      if (draft !== shownDraft) {
        for (const marks of [faultMarks, runningMark]) marks.set(view, { line: 0 });
        states.set(shownDraft, view.state);
        view.setState(states.get(draft) ?? stateFor(language, text, isFixed));
        shownDraft = draft;
      }
      isShowing = true;
      replaceText(text);
      isShowing = false;
      if (area.hidden) return;
      area.hidden = true;
      area.after(view.dom);
    },
  };
}

declare global {
  interface Window {
    knightProbabilityEditor?: typeof createEditor;
  }
}

window.knightProbabilityEditor = createEditor;
