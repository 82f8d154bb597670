// Wires the parts of the page together, and keeps its buttons true to the query's state.

import { button, byId } from "./dom.ts";
import { Editor } from "./editor.ts";
import type { Picture, QueryEvent, Reply, View } from "./messages.ts";
import { Prolog } from "./prolog.ts";
import { QueryBox } from "./query-box.ts";
import { Transcript } from "./transcript.ts";
import { Viewer } from "./viewer.ts";
import { Workspace } from "./workspace.ts";

type State = "idle" | "running" | "more" | "reading";

let state: State = "idle";
let currentQuery = "";
/** A query that waits for the one before it to stop. */
let queued: (() => void) | undefined;

const field = byId<HTMLTextAreaElement>("query");
const prolog = new Prolog(receive, (text) => {
  byId("status").textContent = text;
});
const editor: Editor = new Editor(byId("editor"), {
  edited: () => workspace.edited(),
  run: () => run("answers"),
  check: () => prolog.check(workspace.program),
});
const box = new QueryBox(field, () =>
  state === "more" && box.text === currentQuery ? reply({ kind: "next" }) : run("answers"),
);
const transcript = new Transcript(byId("transcript"));
const viewer = new Viewer((line) => editor.reveal(line));
const workspace = new Workspace(editor, { opened, notify, query: () => box.text });

function notify(text: string) {
  byId("notice").replaceChildren(
    text,
    button("Dismiss", () => byId("notice").replaceChildren()),
  );
}

function opened(queries: string[]) {
  stop();
  box.text = queries[0] ?? "";
  const suggest = (query: string) => {
    box.text = query;
    field.focus();
  };
  byId("suggestions").replaceChildren(...queries.map((query) => button(query, () => suggest(query))));
}

function enter(next: State) {
  state = next;
  document.body.dataset.state = state;
  // A disabled button would lose the keyboard between one answer and the next.
  for (const id of ["next", "all"]) byId(id).ariaDisabled = String(state !== "more");
  byId("stop").ariaDisabled = String(state === "idle");
  byId("transcript").ariaBusy = String(state === "running");
}

function showTab(shown: "answers" | "picture") {
  for (const tab of ["answers", "picture"]) {
    byId(`${tab}-tab`).ariaPressed = String(tab === shown);
    byId(`${tab}-panel`).hidden = tab !== shown;
  }
  transcript.scroll();
}

function run(view: View, query = box.text) {
  if (query === "") return field.focus();
  if (state !== "idle") {
    queued = () => run(view, query);
    return prolog.stop();
  }
  if (query === box.text) box.remember();
  currentQuery = query;
  const { program } = workspace;
  transcript.begin(query.replace(/^\?-\s*/, ""), program.text);
  showTab("answers");
  enter("running");
  prolog.run(program, query, view);
}

function reply(what: Reply) {
  if (state === "reading") field.focus();
  enter("running");
  prolog.reply(what);
}

function stop() {
  queued = undefined;
  if (state === "idle") return;
  enter("running");
  prolog.stop();
}

function showPicture(picture: Picture) {
  showTab("picture");
  viewer.show(picture);
}

function receive(event: QueryEvent) {
  switch (event.kind) {
    case "output":
    case "message":
      return transcript.write(event.kind, event.text);
    case "answer":
      return transcript.answer(event.text);
    case "note":
      return transcript.note(event.text);
    case "false": {
      const query = currentQuery;
      return transcript.failure(() => run("whynot", query));
    }
    case "problem": {
      const { line } = event;
      const links = line ? [button(`Go to line ${line}`, () => editor.reveal(line))] : [];
      return transcript.problem(event.severity, event.text, ...links);
    }
    case "picture":
      if (!event.picture.roots?.length) return transcript.note(event.picture.notes?.join("\n") ?? "");
      transcript.note(button(`Show: ${Viewer.titles[event.picture.view]}`, () => showPicture(event.picture)));
      return showPicture(event.picture);
    case "more":
      return enter("more");
    case "read":
      showTab("answers");
      enter("reading");
      return transcript.ask(event.text, reply);
    case "done": {
      transcript.end();
      enter("idle");
      const next = queued;
      queued = undefined;
      return next?.();
    }
  }
}

for (const view of ["answers", "proof", "whynot", "tree"] as const) byId(`run-${view}`).onclick = () => run(view);
for (const kind of ["next", "all"] as const) byId(kind).onclick = () => state === "more" && reply({ kind });
for (const tab of ["answers", "picture"] as const) byId(`${tab}-tab`).onclick = () => showTab(tab);
byId("stop").onclick = stop;
byId("earlier").onclick = () => box.move(1);
byId("later").onclick = () => box.move(-1);
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && !event.defaultPrevented && !byId<HTMLDialogElement>("sharing").open) stop();
});
enter("idle");
workspace.restore();
