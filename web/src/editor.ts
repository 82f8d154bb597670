// The program's editor: CodeMirror, with the findings of `gprolog check` underlined.

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, indentService, indentUnit } from "@codemirror/language";
import { type Diagnostic, linter, lintGutter, lintKeymap } from "@codemirror/lint";
import { highlightSelectionMatches, searchKeymap } from "@codemirror/search";
import { Compartment, EditorState, type Extension, StateEffect, StateField, type Text } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { prologSyntax } from "./highlight.ts";
import type { Finding } from "./messages.ts";

interface Handlers {
  edited(): void;
  run(): void;
  lint?(): Promise<Finding[]>;
}

function lineAt(text: Text, number: number) {
  return text.line(Math.min(Math.max(number, 1), text.lines));
}

/** A column counts code points, and CodeMirror counts UTF-16 units. */
function offset(text: Text, number: number, column: number) {
  const line = lineAt(text, number);
  const before = [...line.text.slice(0, 2 * column)].slice(0, column - 1);
  return line.from + before.join("").length;
}

function underline(text: Text, finding: Finding): Diagnostic {
  return {
    from: offset(text, finding.line, finding.column),
    to: offset(text, finding.end_line, finding.end_column),
    severity: finding.severity,
    source: finding.code,
    message: [finding.message, finding.fix, ...(finding.notes ?? [])].filter(Boolean).join("\n"),
  };
}

/** A body is indented, and a new clause is not. */
const indentation = indentService.of((context, position) => {
  const { text } = context.lineAt(position, -1);
  if (/\.\s*$/.test(text)) return 0;
  return context.lineIndent(position, -1) || (/(:-|-->)\s*$/.test(text) ? context.unit : 0);
});

const markAt = StateEffect.define<number | undefined>();

/** The line that a step or a message points to. An edit clears it. */
const marked = StateField.define({
  create: () => Decoration.none,
  update(marks, { docChanged, effects }) {
    const effect = effects.find((effect) => effect.is(markAt));
    if (effect?.value !== undefined)
      return Decoration.set(Decoration.line({ class: "cm-activeLine" }).range(effect.value));
    return effect || docChanged ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});

function linting(lint: () => Promise<Finding[]>) {
  return [
    lintGutter(),
    linter(async ({ state }) => (await lint()).map((found) => underline(state.doc, found)), { delay: 400 }),
  ];
}

export class Editor {
  readonly #view: EditorView;
  readonly #extensions: Extension;
  readonly #numbers = new Compartment();
  #linesBefore = 0;

  constructor(parent: HTMLElement, handlers: Handlers, extras: Extension = []) {
    const run = () => {
      handlers.run();
      return true;
    };
    this.#extensions = [
      this.#numbers.of(lineNumbers()),
      handlers.lint ? linting(handlers.lint) : [],
      extras,
      marked,
      history(),
      highlightSpecialChars(),
      highlightActiveLineGutter(),
      highlightSelectionMatches({ highlightWordAroundCursor: true, wholeWords: true }),
      bracketMatching(),
      indentUnit.of("    "),
      indentation,
      prologSyntax,
      // CodeMirror would splice a dropped file into the text.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      keymap.of([{ key: "Mod-Enter", run }, ...defaultKeymap, ...historyKeymap, ...searchKeymap, ...lintKeymap]),
      EditorView.contentAttributes.of({ "aria-label": "Program" }),
      EditorView.updateListener.of((update) => update.docChanged && handlers.edited()),
    ];
    this.#view = new EditorView({ parent, root: parent.getRootNode() as Document | ShadowRoot });
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  /** Shows another program. Undo does not lead back to the last one. */
  show(text: string) {
    this.#view.setState(EditorState.create({ doc: text, extensions: this.#extensions }));
    this.#view.scrollDOM.scrollTo(0, 0);
  }

  /** Changes the whole text, as an edit that can be undone. */
  replace(text: string) {
    this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert: text } });
  }

  /** In notes, each editor numbers its lines on from the one before. */
  numberAfter(linesBefore: number) {
    if (linesBefore === this.#linesBefore) return;
    this.#linesBefore = linesBefore;
    const numbers = lineNumbers({ formatNumber: (number) => String(linesBefore + number) });
    this.#view.dispatch({ effects: this.#numbers.reconfigure(numbers) });
  }

  get lastLine() {
    return this.#linesBefore + this.#view.state.doc.lines;
  }

  get caretLine() {
    return this.lineOf(this.#view.state.selection.main.head);
  }

  lineOf(position: number) {
    return this.#linesBefore + this.#view.state.doc.lineAt(position).number;
  }

  unmark() {
    if (this.#view.state.field(marked).size > 0) this.#view.dispatch({ effects: markAt.of(undefined) });
  }

  /** Marks a line and brings it into view, without taking the keyboard or moving the page. */
  reveal(number: number) {
    const { from } = lineAt(this.#view.state.doc, number - this.#linesBefore);
    const { scrollDOM } = this.#view;
    this.#view.dispatch({ selection: { anchor: from }, effects: markAt.of(from) });
    scrollDOM.scrollTop = this.#view.lineBlockAt(from).top - scrollDOM.clientHeight / 3;
  }

  focus() {
    this.#view.focus();
  }
}
