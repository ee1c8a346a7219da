import { defaultKeymap, history, historyKeymap, isolateHistory } from '@codemirror/commands';
import { typescriptLanguage } from '@codemirror/lang-javascript';
import { bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { Annotation, StateEffect, StateField } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';

export interface Editor {
  /** Replaces the text if it differs, as a step that Ctrl Z can undo. */
  setText(text: string): void;
  /** Marks a line until the next edit. */
  markLine(line: number | null): void;
  focusAt(position: number): void;
  destroy(): void;
}

interface Options {
  text: string;
  label: string;
  helpId: string;
  onEdit(text: string): void;
  onRun(): void;
}

const fromOutside = Annotation.define<true>();
const setMark = StateEffect.define<DecorationSet>();
const markedLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, { effects, docChanged }) =>
    effects.find((effect) => effect.is(setMark))?.value ?? (docChanged ? Decoration.none : marks),
  provide: (field) => EditorView.decorations.from(field),
});

/** Tab is left unbound, so that the editor never traps the keyboard. Lines indent themselves. */
export function createEditor(parent: HTMLElement, { text, label, helpId, onEdit, onRun }: Options): Editor {
  const view = new EditorView({
    parent,
    doc: text,
    extensions: [
      keymap.of([{ key: 'Mod-Enter', run: () => (onRun(), true) }, ...defaultKeymap, ...historyKeymap]),
      typescriptLanguage,
      syntaxHighlighting(classHighlighter),
      history(),
      indentOnInput(),
      bracketMatching(),
      lineNumbers(),
      markedLine,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': label, 'aria-describedby': helpId }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (docChanged && !transactions.some((each) => each.annotation(fromOutside)))
          onEdit(state.doc.toString());
      }),
    ],
  });

  return {
    setText(insert) {
      const { doc } = view.state;
      if (insert === doc.toString()) return;
      const annotations = [fromOutside.of(true), isolateHistory.of('full')];
      view.dispatch({ changes: { from: 0, to: doc.length, insert }, annotations });
    },
    markLine(line) {
      const { doc } = view.state;
      const starts = line && line <= doc.lines ? [doc.line(line).from] : [];
      const marks = starts.map((start) => Decoration.line({ class: 'cm-faulty' }).range(start));
      view.dispatch({ effects: setMark.of(Decoration.set(marks)) });
    },
    focusAt(position) {
      view.focus();
      view.dispatch({ selection: { anchor: Math.min(position, view.state.doc.length) } });
    },
    destroy: () => view.destroy(),
  };
}
