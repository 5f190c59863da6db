// Marks on whole lines of the editor: the one that the stepper is on, and the one where a run went wrong.

import { type EditorState, type Extension, RangeSet, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, gutterLineClass } from "@codemirror/view";

interface Marked {
  /** Counted from 1. Any other number marks nothing. */
  line: number;
  message?: string;
}

export interface LineMarks {
  extension: Extension;
  /** Replaces the mark of this kind. */
  set(view: EditorView, marked: Marked): void;
}

/** A kind of mark, which gives its line and its gutter a class. An edit removes it, as it may be untrue then. */
export function lineMarks(className: string): LineMarks {
  const setMarked = StateEffect.define<Marked>();
  const field = StateField.define<Marked>({
    create: () => ({ line: 0 }),
    update: (marked, { docChanged, effects }) =>
      effects.find((effect) => effect.is(setMarked))?.value ?? (docChanged ? { line: 0 } : marked),
  });
  const marker = new (class extends GutterMarker {
    override elementClass = className;
  })();
  /** Where the marked line starts, if there is one. */
  function starts(state: EditorState): number[] {
    const { line } = state.field(field);
    return line >= 1 && line <= state.doc.lines ? [state.doc.line(line).from] : [];
  }

  return {
    extension: [
      field,
      EditorView.decorations.compute([field], (state) => {
        const { message } = state.field(field);
        const decoration = Decoration.line({ class: className, attributes: message ? { title: message } : {} });
        return Decoration.set(starts(state).map((start) => decoration.range(start)));
      }),
      gutterLineClass.compute([field], (state) => RangeSet.of(starts(state).map((start) => marker.range(start)))),
    ],
    set(view, marked): void {
      view.dispatch({ effects: setMarked.of(marked) });
    },
  };
}
