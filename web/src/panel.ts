// Where queries are asked and answered, in the playground and under each cell of
// some notes. It keeps its buttons true to the query's state, and to the program.

import { button, byId, disablePlaces, placeButton } from "./dom.ts";
import { InputForm } from "./input-form.ts";
import type { Picture, Program, QueryEvent, Reply, Task } from "./messages.ts";
import markup from "./panel.html";
import type { Prolog } from "./prolog.ts";
import { QueryBox } from "./query-box.ts";
import { Transcript } from "./transcript.ts";
import { type Marker, Viewer } from "./viewer.ts";

type State = "idle" | "running" | "more" | "reading";

/** Whatever holds the program. */
export interface Owner extends Marker {
  program(): Program;
  checked?(hasPassed: boolean): void;
}

export class Panel {
  readonly box: QueryBox;
  readonly #root: HTMLElement;
  readonly #prolog: Prolog;
  readonly #owner: Owner;
  readonly #transcript: Transcript;
  readonly #input: InputForm;
  readonly #viewer: Viewer;
  #state: State = "idle";
  #task: Task = { view: "answers", query: "" };
  /** The program's edits are counted, so that whatever came before one is known to be stale. */
  #edition = 0;
  #taskEdition = 0;
  #isStopping = false;
  #hasOfferedMore = false;

  /** It fills the element "results" below root, and shows its state in root's data-state. */
  constructor(root: HTMLElement, prolog: Prolog, owner: Owner) {
    this.#root = root;
    this.#prolog = prolog;
    this.#owner = owner;
    this.#part("results").innerHTML = markup;
    this.box = new QueryBox(byId("query", root), () => this.submit());
    this.#transcript = new Transcript(this.#part("transcript"));
    this.#input = new InputForm(root, this.#transcript, (reply) => this.#reply(reply));
    this.#viewer = new Viewer(root, owner);
    for (const view of ["answers", "proof", "tree", "whynot", "whywrong", "whyloop"] as const) {
      this.#part(`run-${view}`).onclick = () => this.#runTyped(view);
    }
    for (const kind of ["next", "all"] as const) this.#part(kind).onclick = () => this.#goOn(kind);
    for (const tab of ["answers", "picture"] as const) this.#part(`${tab}-tab`).onclick = () => this.#showTab(tab);
    this.#part("run-check").onclick = () => this.run({ view: "check", query: "" });
    this.#part("untrace").onclick = () => this.run({ view: "answers", query: "nodebug." });
    this.#part("stop").onclick = () => this.stop();
    this.#part("earlier").onclick = () => this.box.move(1);
    this.#part("later").onclick = () => this.box.move(-1);
    this.#part("results").addEventListener("keydown", (event) => this.#press(event), true);
    this.#enter("idle");
  }

  /** Has the panel hear from Prolog, which starts if it has not. */
  listen() {
    this.#prolog.listen((event) => this.#receive(event));
  }

  /** What Enter does. It never ends a query that is still at work. */
  submit() {
    const isSame = this.box.text === this.#task.query && !this.#isStale;
    if (this.#state === "more" && isSame) this.#goOn("next");
    else if (this.#state === "idle" || this.#state === "more" || this.#isStopping || this.#isStale)
      this.#runTyped("answers");
    else if (this.#state === "reading") this.#input.focus();
    else if (!isSame) this.#part("status").textContent = "Still running. Stop ends it.";
  }

  run(task: Task) {
    this.stop(); // or Next would stay on offer until the old query has ended
    this.#prolog.whenIdle(() => {
      const program = this.#owner.program();
      const code = program.text ?? program.blocks?.map(({ text }) => text).join("\n") ?? "";
      this.#task = task;
      this.#taskEdition = this.#edition;
      this.#isStopping = this.#hasOfferedMore = false;
      this.#owner.mark(undefined);
      this.#transcript.begin(task.query.replace(/^\?-\s*/, ""), code);
      this.#showTab("answers");
      this.#enter("running");
      this.listen();
      this.#prolog.run(program, task);
    });
  }

  stop() {
    if (this.#state === "idle") return;
    this.#isStopping = true;
    this.#enter("running");
    this.#prolog.stop();
  }

  /** No more answers come from the old text, and nothing on show leads to its lines. */
  programChanged() {
    this.#edition++;
    disablePlaces(this.#part("transcript"));
    this.#viewer.goStale();
    if (this.#state === "more") this.#retire();
  }

  /** Forgets all that is on show. */
  clear() {
    this.stop();
    this.programChanged();
    this.#transcript.clear();
    this.#showTab("answers");
    this.#part("picture-tab").hidden = true;
    this.#showMode("");
  }

  get #isStale() {
    return this.#taskEdition !== this.#edition;
  }

  #part(id: string) {
    return byId(id, this.#root);
  }

  /** A query of the notes keeps its place there, until it or they are changed. */
  #again(task: Task, edition: number, changes: Partial<Task>) {
    this.run({ ...task, line: edition === this.#edition ? task.line : undefined, ...changes });
  }

  #runTyped(view: Task["view"]) {
    const query = this.box.text;
    if (query === "") return this.#part("query").focus();
    this.box.remember();
    if (query === this.#task.query) this.#again(this.#task, this.#taskEdition, { view, reach: 0 });
    else this.run({ view, query });
  }

  #retire() {
    this.stop();
    this.#transcript.end();
    this.#transcript.note("The program has changed, so there are no more answers from the old one.");
  }

  #goOn(kind: "next" | "all") {
    if (this.#state === "more") this.#reply({ kind });
  }

  #reply(reply: Reply) {
    this.#enter("running");
    this.#prolog.reply(reply);
  }

  /** A semicolon asks for the next answer, unless it is being typed into some text. */
  #press(event: KeyboardEvent) {
    const isNearQuery =
      event.target === this.#part("query") ? this.box.restsAfter(this.#task.query) : !this.#input.has(event.target);
    const isInEmptyForm = this.#state === "more" && this.#input.has(event.target) && this.#input.isEmpty;
    const asksMore = isInEmptyForm ? [";", "Enter"].includes(event.key) : event.key === ";" && isNearQuery;
    if (!asksMore || !this.#hasOfferedMore || this.#state === "idle") return;
    event.preventDefault();
    this.#goOn("next");
  }

  #enter(state: State) {
    this.#state = state;
    this.#root.dataset.state = state;
    // A disabled button would lose the keyboard between one answer and the next.
    for (const id of ["next", "all"]) this.#part(id).ariaDisabled = String(state !== "more");
    this.#part("stop").ariaDisabled = String(state === "idle");
    this.#part("transcript").ariaBusy = String(state === "running");
    this.#part("status").textContent = "";
  }

  #showTab(shown: "answers" | "picture") {
    for (const tab of ["answers", "picture"]) {
      this.#part(`${tab}-tab`).ariaPressed = String(tab === shown);
      this.#part(`${tab}-panel`).hidden = tab !== shown;
    }
    this.#transcript.scroll();
  }

  #showMode(mode: string) {
    this.#part("mode").textContent = mode;
    this.#part("untrace").hidden = mode === "";
  }

  /** Returns a function that asks the current query again, in another way. */
  #asking() {
    return this.#again.bind(this, this.#task, this.#taskEdition);
  }

  #receivePicture(picture: Picture) {
    const said = [picture.warning ?? [], picture.notes ?? []].flat();
    if (!picture.roots?.length) return this.#transcript.note(said.join("\n"));
    const [ask, edition, reach] = [this.#asking(), this.#taskEdition, this.#task.reach ?? 0];
    const title = Viewer.titles[picture.view];
    const show = () => {
      this.#part("picture-tab").textContent = title;
      this.#part("picture-tab").hidden = false;
      this.#showTab("picture");
      this.#viewer.show(picture, (isFurther) => ask({ reach: isFurther ? reach + 1 : reach }));
      if (edition !== this.#edition) this.#viewer.goStale();
    };
    this.#transcript.note(button(`Show: ${title}`, show));
    show();
  }

  #receiveProblem({ severity, text, line }: Extract<QueryEvent, { kind: "problem" }>) {
    const links = line && !this.#isStale ? [placeButton(`Go to line ${line}`, () => this.#owner.goTo(line))] : [];
    const ask = this.#asking();
    const mayLoop = this.#task.view === "answers" && /^(error\[runaway-recursion\]|Stopped while)/.test(text);
    if (mayLoop) links.push(button("Why does it loop?", () => ask({ view: "whyloop" })));
    this.#transcript.problem(severity, text, ...links);
  }

  #receive(event: QueryEvent) {
    const ask = this.#asking();
    switch (event.kind) {
      case "status":
        return this.#part("status").replaceChildren(event.text);
      case "query":
        this.#task.query = this.box.text = event.text;
        return this.#transcript.retitle(event.text);
      case "mode":
        return this.#showMode(event.text);
      case "output":
      case "message":
        return this.#transcript.write(event.kind, event.text);
      case "answer":
        return this.#transcript.answer(event.text);
      case "abridged":
        return this.#transcript.note(
          'The answer is cut short at "...". ',
          button("Ask again, in full", () => ask({ view: "unabridged" })),
        );
      case "note":
        return this.#transcript.note(event.text);
      case "false":
        return this.#transcript.failure(() => ask({ view: "whynot" }));
      case "passed":
      case "failed":
        if (!this.#isStale) this.#owner.checked?.(event.kind === "passed");
        return this.#transcript.verdict(event.kind, event.text);
      case "problem":
        return this.#receiveProblem(event);
      case "picture":
        return this.#receivePicture(event.picture);
      case "more":
        this.#hasOfferedMore = true;
        if (this.#isStopping) return;
        return this.#isStale ? this.#retire() : this.#enter("more");
      case "read":
        this.#showTab("answers");
        this.#enter("reading");
        return this.#input.ask(event.text, event.wants);
      case "done":
        this.#transcript.end();
        this.#input.close();
        return this.#enter("idle");
    }
  }
}
