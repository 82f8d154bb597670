// The program's editor: CodeMirror, with the findings of `gprolog check` underlined.

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, indentService, indentUnit } from "@codemirror/language";
import { type Diagnostic, linter, lintGutter, lintKeymap } from "@codemirror/lint";
import { highlightSelectionMatches, searchKeymap } from "@codemirror/search";
import { EditorState, type Extension, type Text } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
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
  check(): Promise<Finding[]>;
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

export class Editor {
  readonly #view: EditorView;
  readonly #extensions: Extension;

  constructor(parent: HTMLElement, handlers: Handlers) {
    const run = () => {
      handlers.run();
      return true;
    };
    this.#extensions = [
      lineNumbers(),
      lintGutter(),
      history(),
      highlightSpecialChars(),
      highlightActiveLine(),
      highlightActiveLineGutter(),
      highlightSelectionMatches({ highlightWordAroundCursor: true, wholeWords: true }),
      bracketMatching(),
      indentUnit.of("    "),
      indentation,
      prologSyntax,
      linter(async ({ state }) => (await handlers.check()).map((found) => underline(state.doc, found)), { delay: 400 }),
      keymap.of([{ key: "Mod-Enter", run }, ...defaultKeymap, ...historyKeymap, ...searchKeymap, ...lintKeymap]),
      EditorView.contentAttributes.of({ "aria-label": "Program" }),
      EditorView.updateListener.of((update) => update.docChanged && handlers.edited()),
    ];
    this.#view = new EditorView({ parent });
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  /** Shows another program. Undo does not lead back to the last one. */
  show(text: string) {
    this.#view.setState(EditorState.create({ doc: text, extensions: this.#extensions }));
    this.#view.dispatch({ effects: EditorView.scrollIntoView(0) });
  }

  /** Marks a line and brings it into view, without taking the keyboard or moving the page. */
  reveal(number: number) {
    const { from } = lineAt(this.#view.state.doc, number);
    const { scrollDOM } = this.#view;
    this.#view.dispatch({ selection: { anchor: from } });
    scrollDOM.scrollTop = this.#view.lineBlockAt(from).top - scrollDOM.clientHeight / 3;
  }

  focus() {
    this.#view.focus();
  }
}
