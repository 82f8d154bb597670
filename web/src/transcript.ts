// The record of queries, their output and their answers. It keeps only the latest
// of each, so that an endless query cannot fill the browser's memory.

import { drawBoards, isAboutQueens } from "./boards.ts";
import { button, html } from "./dom.ts";

const mostQueries = 30;
const mostParts = 1000;
const mostCharacters = 200_000;
/** Output is split into blocks of about this size, so adding to it lays out only the last. */
const blockCharacters = 4000;
/** A message's line of source with the marks under it, which would point elsewhere if it wrapped. */
const excerpt = /^( *\d+ \| .*\n *\|\s+[-^]+)/m;

export class Transcript {
  readonly #log: HTMLElement;
  #entry = html("section");
  #heading = html("h2");
  #parts = html("div");
  #characters = 0;
  #isAboutQueens = false;
  /** The block that more output of its kind would join. */
  #open: HTMLElement | undefined;
  /** Output that has not been searched for boards. */
  #undrawn = "";
  #follows = true;
  #isScrollDue = false;

  constructor(log: HTMLElement) {
    this.#log = log;
    new ResizeObserver(() => this.scroll()).observe(log);
    let lastTop = 0;
    log.onscroll = () => {
      const isAtEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 40;
      if (isAtEnd || log.scrollTop < lastTop) this.#follows = isAtEnd;
      lastTop = log.scrollTop;
    };
  }

  clear() {
    this.#log.replaceChildren();
    this.#entry = html("section");
  }

  /** An entry without a query is a Check. */
  begin(query: string, program: string) {
    this.#parts = html("div");
    this.#heading = html("h2", query ? { class: "query" } : {}, query || "Check");
    this.#entry = html("section", { class: "entry" }, this.#heading, this.#parts);
    this.#characters = 0;
    this.#open = undefined;
    this.#isAboutQueens = isAboutQueens(`${query}\n${program}`);
    this.#log.append(this.#entry);
    if (this.#log.children.length > mostQueries) this.#log.firstElementChild?.remove();
    this.#follows = true;
    this.scroll();
  }

  retitle(query: string) {
    this.#heading.textContent = query;
  }

  /** The latest output, if nothing has come after it. */
  get lastOutput() {
    return this.#open?.textContent ?? "";
  }

  write(kind: string, whole: string) {
    if (whole.length > mostCharacters / 2) this.#entry.classList.add("shortened");
    const text = whole.slice(-mostCharacters / 2);
    if (kind === "output") this.#undrawn = (this.#undrawn + text).slice(-mostCharacters);
    const open = this.#open?.className === kind ? this.#open : undefined;
    const shown = open?.textContent ?? "";
    if (open && shown.length < blockCharacters) {
      open.textContent = shown + text;
      this.#grew(text.length);
      return;
    }
    const lineEnd = open && !shown.endsWith("\n") ? text.indexOf("\n") + 1 : 0;
    open?.append(text.slice(0, lineEnd));
    this.#characters += lineEnd;
    this.#open = this.#add(html("pre", { class: kind }, text.slice(lineEnd)));
  }

  answer(text: string) {
    this.#drawOutput();
    const shown = text.slice(0, mostCharacters / 2);
    const answer = this.#add(html("div", { class: "answer" }, html("pre", {}, shown)));
    answer.append(drawBoards(shown, this.#isAboutQueens) ?? "");
    if (shown !== text) this.note(`The answer goes on for ${text.length - shown.length} more characters.`);
  }

  verdict(kind: "passed" | "failed", text: string) {
    this.#add(html("p", { class: `verdict ${kind}` }, text));
  }

  failure(explain: () => void) {
    this.#drawOutput();
    this.#add(html("div", { class: "answer false" }, html("pre", {}, "false.")));
    if (this.#parts.querySelectorAll(".answer").length === 1)
      this.#parts.lastChild?.appendChild(button("Why not?", explain));
  }

  note(...content: (string | Node)[]) {
    this.#add(html("p", { class: "note" }, ...content));
  }

  problem(severity: string, text: string, ...links: Node[]) {
    const parts = text
      .trimEnd()
      .split(excerpt)
      .map((part, i) => (i % 2 ? html("span", { class: "excerpt" }, part) : part));
    this.#add(html("div", { class: `problem ${severity}` }, html("pre", { tabindex: 0 }, ...parts), ...links));
  }

  end() {
    const last = this.#parts.querySelector(".answer:last-child pre");
    if (last) last.textContent = last.textContent.replace(/ ;$/, " .");
    this.#drawOutput();
  }

  #drawOutput() {
    const boards = drawBoards(this.#undrawn, this.#isAboutQueens);
    this.#undrawn = "";
    if (boards) this.#add(boards);
  }

  #add(part: HTMLElement) {
    this.#open = undefined;
    this.#parts.append(part);
    this.#grew(part.textContent.length);
    return part;
  }

  #grew(characters: number) {
    this.#characters += characters;
    const parts = this.#parts.children;
    while (parts.length > mostParts || (this.#characters > mostCharacters && parts.length > 1)) {
      this.#characters -= parts[0]?.textContent.length ?? 0;
      parts[0]?.remove();
      this.#entry.classList.add("shortened");
    }
    this.scroll();
  }

  /** Goes to the end, unless the user has scrolled away from it. */
  scroll() {
    if (this.#isScrollDue || !this.#follows) return;
    this.#isScrollDue = true;
    requestAnimationFrame(() => {
      this.#isScrollDue = false;
      this.#log.scrollTop = this.#log.scrollHeight;
    });
  }
}
