// Puts a Run button on each line of a cell that starts a query.

import type { Text } from "@codemirror/state";
import { Decoration, EditorView, WidgetType } from "@codemirror/view";
import { prompt } from "./code-blocks.ts";
import { button } from "./dom.ts";

class RunButton extends WidgetType {
  readonly #run: (position: number) => void;

  constructor(run: (position: number) => void) {
    super();
    this.#run = run;
  }

  toDOM(view: EditorView) {
    const made = button("Run", () => this.#run(view.posAtDOM(made)));
    made.className = "run";
    return made;
  }
}

/** Run is given the position at which the line starts. */
export function runButtons(run: (position: number) => void) {
  const decoration = Decoration.widget({ widget: new RunButton(run), side: -1 });
  const decorate = (doc: Text) => {
    const lines = Array.from({ length: doc.lines }, (_, i) => doc.line(i + 1));
    return Decoration.set(lines.filter(({ text }) => prompt.test(text)).map(({ from }) => decoration.range(from)));
  };
  return EditorView.decorations.compute(["doc"], ({ doc }) => decorate(doc));
}
