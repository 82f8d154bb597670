// One code block of some notes: the playground's editor and panel, in a shadow tree
// that keeps the page's styles out and its own in.

import rules from "./cell.css";
import { type CodeBlock, prompt } from "./code-blocks.ts";
import { button, byId, html } from "./dom.ts";
import { Editor } from "./editor.ts";
import type { Block, Program } from "./messages.ts";
import { Panel } from "./panel.ts";
import { keepProgress, progressOf } from "./progress.ts";
import type { Prolog } from "./prolog.ts";
import { runButtons } from "./run-buttons.ts";
import type { Marker } from "./viewer.ts";

const styles = new CSSStyleSheet();
styles.replaceSync(rules);

/** What the cells of a page share. */
export interface Notes extends Marker {
  prolog: Prolog;
  programUpTo(cell: Cell): Program;
  changed(cell: Cell): void;
}

export class Cell {
  readonly host = document.createElement("prolog-cell");
  readonly editor: Editor;
  readonly #original: Block;
  readonly #key: string;
  readonly #notes: Notes;
  readonly #root: HTMLElement;
  readonly #label = html("span", { role: "status" });
  readonly #ask = button("Ask", () => this.#toggle());
  readonly #reset = button("Reset", () => this.editor.replace(this.#original.text));
  #panel: Panel | undefined;
  #isSolved = false;
  /** Set while an edit comes from another tab. */
  #isFollowing = false;
  isKept = true;

  /** Takes the place of the block in the page. */
  constructor({ frame, ...original }: CodeBlock, key: string, notes: Notes) {
    this.#original = original;
    this.#key = key;
    this.#notes = notes;
    const check = original.isExercise ? [button("Check", () => this.#check())] : [];
    const bar = html("div", { class: "bar" }, this.#label, this.#reset, this.#ask, ...check);
    const parts = [html("div", { id: "editor" }), bar, html("div", { id: "results", hidden: "" })];
    this.#root = html("div", { class: original.isExercise ? "cell exercise" : "cell" }, ...parts);
    this.#ask.title = "Type a query of your own";
    this.#ask.ariaExpanded = "false";
    const shadow = this.host.attachShadow({ mode: "open" });
    shadow.adoptedStyleSheets = [styles];
    shadow.append(this.#root);
    if (frame.id) this.host.id = frame.id;
    // MkDocs puts a block's title inside its frame.
    frame.replaceWith(...frame.querySelectorAll("span.filename"), this.host);
    this.editor = new Editor(
      byId("editor", this.#root),
      { edited: () => this.#edited(), run: () => this.#runAtCaret() },
      runButtons((position) => this.#runLine(this.editor.lineOf(position))),
    );
    this.editor.show(progressOf(key)?.text ?? original.text);
    this.follow();
    // The page cannot see that a key goes to a field, and might take it for a shortcut.
    for (const type of ["keydown", "keypress", "keyup"])
      shadow.addEventListener(type, (event) => event.stopPropagation());
    this.#root.onkeydown = (event) => {
      if (event.key === "Escape" && !event.defaultPrevented) this.#panel?.stop();
    };
  }

  get block(): Block {
    return { ...this.#original, text: this.editor.text };
  }

  /** Catches up with what is kept, which another tab may have changed. */
  follow() {
    const { text, isSolved } = progressOf(this.#key) ?? { text: this.#original.text, isSolved: false };
    if (!this.isKept) return;
    if (text !== this.editor.text) {
      this.#isFollowing = true;
      this.editor.replace(text);
      this.#isFollowing = false;
    }
    this.#isSolved = isSolved;
    this.#describe();
  }

  programChanged() {
    this.#panel?.programChanged();
  }

  #edited() {
    if (!this.#isFollowing) this.#keep(false);
    this.#notes.changed(this);
  }

  #keep(isSolved: boolean) {
    const { text } = this.editor;
    this.#isSolved = isSolved;
    this.isKept = keepProgress(this.#key, isSolved || text !== this.#original.text ? { text, isSolved } : undefined);
    this.#describe();
  }

  #describe() {
    const isEdited = this.editor.text !== this.#original.text;
    const exercise = this.#isSolved ? "✓ Solved" : "Exercise";
    const edits = this.isKept ? isEdited && "Edited" : "This browser cannot keep your work";
    this.#label.textContent = [this.#original.isExercise && exercise, edits].filter(Boolean).join(" · ");
    this.#root.classList.toggle("solved", this.#isSolved);
    this.#reset.hidden = !isEdited;
  }

  #open() {
    this.#panel ??= new Panel(this.#root, this.#notes.prolog, {
      ...this.#notes,
      program: () => ({ ...this.#notes.programUpTo(this), exercise: this.#original.text }),
      checked: (hasPassed) => this.#keep(hasPassed),
    });
    byId("results", this.#root).hidden = false;
    byId("results", this.#root).scrollIntoView({ block: "nearest" });
    this.#ask.ariaExpanded = "true";
    this.#ask.textContent = "Close";
    return this.#panel;
  }

  #toggle() {
    if (this.#ask.ariaExpanded === "false") {
      this.#open();
      byId("query", this.#root).focus();
      return;
    }
    this.#panel?.stop();
    byId("results", this.#root).hidden = true;
    this.#ask.ariaExpanded = "false";
    this.#ask.textContent = "Ask";
  }

  #check() {
    this.#open().run({ view: "check", query: "" });
  }

  /** Returns the lines of the cell, each with its number in the notes. */
  get #lines() {
    const first = this.editor.lineOf(0);
    return this.editor.text.split("\n").map((text, i) => ({ text, number: first + i }));
  }

  #runLine(line: number) {
    // Prolog says where the query ends; its first line will do until then.
    const query =
      this.#lines
        .find(({ number }) => number === line)
        ?.text.replace(prompt, "")
        .trim() || "…";
    const panel = this.#open();
    panel.box.text = query;
    panel.run({ view: "answers", query, line });
    // The query box would bring up a phone's keyboard.
    byId("next", this.#root).focus();
  }

  #runAtCaret() {
    const queries = this.#lines.filter(({ text }) => prompt.test(text));
    const nearest = queries.findLast(({ number }) => number <= this.editor.caretLine) ?? queries[0];
    if (this.#original.isExercise) this.#check();
    else if (nearest) this.#runLine(nearest.number);
    else this.#toggle();
  }
}
