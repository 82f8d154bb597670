// Wires the parts of the playground together.

import { button, byId } from "./dom.ts";
import { Editor } from "./editor.ts";
import { withdraw } from "./notice.ts";
import { Panel } from "./panel.ts";
import { Prolog } from "./prolog.ts";
import { share } from "./sharing.ts";
import { Workspace } from "./workspace.ts";

const prolog = new Prolog(location.href);
const program = () => ({ name: workspace.work.name, text: editor.text });
const panel: Panel = new Panel(document.body, prolog, {
  program,
  mark: (line) => (line ? editor.reveal(line) : editor.unmark()),
  goTo: (line) => editor.reveal(line),
});
panel.listen();

const editor: Editor = new Editor(byId("editor"), {
  edited() {
    workspace.edited();
    panel.programChanged();
  },
  run: () => byId("run-answers").click(),
  lint: () => prolog.lint(program()),
});
const workspace: Workspace = new Workspace(editor, { opened, followed: () => panel.programChanged() });

function opened(queries: string[]) {
  panel.clear();
  panel.box.text = queries[0] ?? "";
  const suggest = (query: string) => {
    panel.box.text = query;
    byId("query").focus();
  };
  byId("suggestions").replaceChildren(...queries.map((query) => button(query, () => suggest(query))));
}

byId("share").onclick = () => share(workspace.work, panel.box.text);
byId("results").addEventListener("focusin", () => withdraw("event"));
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && !event.defaultPrevented && !byId<HTMLDialogElement>("sharing").open) panel.stop();
});
workspace.restore();
