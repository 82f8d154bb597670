// The record of queries, their output and their answers. It keeps only the latest
// of each, so that an endless query cannot fill the browser's memory.

import { drawBoards } from "./boards.ts";
import { button, html } from "./dom.ts";
import type { Reply, Severity } from "./messages.ts";

const mostQueries = 30;
const mostParts = 1000;
const mostCharacters = 200_000;
/** Output is split into blocks of about this size, so adding to it lays out only the last. */
const blockCharacters = 4000;

export class Transcript {
  readonly #log: HTMLElement;
  #entry = html("section");
  #parts = html("div");
  #characters = 0;
  #isAboutQueens = false;
  /** The block that more output of its kind would join. */
  #open: HTMLElement | undefined;
  /** Output that has not been searched for boards. */
  #undrawn = "";
  #question: HTMLElement | undefined;
  #follows = true;
  #isScrollDue = false;

  constructor(log: HTMLElement) {
    this.#log = log;
    let lastTop = 0;
    log.onscroll = () => {
      const isAtEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 40;
      if (isAtEnd || log.scrollTop < lastTop) this.#follows = isAtEnd;
      lastTop = log.scrollTop;
    };
  }

  begin(query: string, program: string) {
    this.#parts = html("div");
    this.#entry = html("section", { class: "entry" }, html("h2", {}, query), this.#parts);
    this.#characters = 0;
    this.#open = undefined;
    this.#isAboutQueens = /queen|attack/i.test(query + program);
    this.#log.append(this.#entry);
    if (this.#log.children.length > mostQueries) this.#log.firstElementChild?.remove();
    this.#follows = true;
    this.scroll();
  }

  write(kind: string, whole: string) {
    if (whole.length > mostCharacters / 2) this.#entry.classList.add("shortened");
    const text = whole.slice(-mostCharacters / 2);
    if (kind === "output") this.#undrawn = (this.#undrawn + text).slice(-2 * blockCharacters);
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
    this.#question?.remove();
    this.#drawOutput();
    const boards = drawBoards(text, this.#isAboutQueens);
    const answer = this.#add(html("div", { class: "answer" }, html("pre", {}, text)));
    if (boards.length > 0) answer.append(html("div", { class: "boards" }, ...boards));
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

  problem(severity: Severity, text: string, ...links: Node[]) {
    this.#add(html("div", { class: `problem ${severity}` }, html("pre", { tabindex: 0 }, text.trimEnd()), ...links));
  }

  /** The prompt starts with the unfinished line of output, which is already shown. */
  ask(prompt: string, reply: (reply: Reply) => void) {
    const unfinished = this.#open?.textContent?.split("\n").pop() ?? "";
    const rest = prompt.startsWith(unfinished) ? prompt.slice(unfinished.length) : prompt;
    const field = html("input", { "aria-label": "Input for the program", autocapitalize: "off", spellcheck: "false" });
    const send = (what: Reply) => {
      this.#question?.remove();
      this.write("output", `${rest}${what.kind === "input" ? what.text : ""}\n`);
      reply(what);
    };
    const end = button("End of input", () => send({ kind: "end" }));
    const form = html("form", { class: "question" }, rest, field, html("button", {}, "Send"), end);
    form.onsubmit = (event) => {
      event.preventDefault();
      send({ kind: "input", text: field.value });
    };
    this.#question?.remove();
    this.#question = form;
    this.#entry.append(form);
    this.scroll();
    field.focus();
  }

  end() {
    const last = this.#parts.querySelector(".answer:last-child pre");
    if (last) last.textContent = last.textContent.replace(/ ;$/, " .");
    this.#question?.remove();
    this.#drawOutput();
  }

  #drawOutput() {
    const boards = drawBoards(this.#undrawn, this.#isAboutQueens);
    this.#undrawn = "";
    if (boards.length > 0) this.#add(html("div", { class: "boards" }, ...boards));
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
