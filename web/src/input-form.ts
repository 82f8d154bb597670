// The field from which a program reads. Once a query has asked for input the field
// stays until that query ends, and what is typed early waits for the next prompt.

import { byId } from "./dom.ts";
import type { Reply, Wanted } from "./messages.ts";
import type { Transcript } from "./transcript.ts";

const hints = {
  line: "For read/1, end a term with a full stop.",
  stop: "The term is not finished: it needs a full stop, and its quotes closed.",
  key: "Type one character, and then Enter.",
  trace: "Enter creeps to the next step. Before Enter, s skips, l leaps, n stops tracing, and h lists all keys.",
  verdict: "Is that what the program ought to say?",
};

export class InputForm {
  readonly #root: HTMLElement;
  readonly #form: HTMLFormElement;
  readonly #field: HTMLInputElement;
  readonly #transcript: Transcript;
  readonly #reply: (reply: Reply) => void;
  #early: Reply[] = [];
  /** What the program is waiting for, if it is. */
  #waiting: { prompt: string; wants: Wanted } | undefined;

  constructor(root: HTMLElement, transcript: Transcript, reply: (reply: Reply) => void) {
    this.#root = root;
    this.#form = byId("input", root);
    this.#field = byId("typed", root);
    this.#transcript = transcript;
    this.#reply = reply;
    this.#form.onsubmit = (event) => {
      event.preventDefault();
      this.#send({ kind: "input", text: this.#field.value });
      this.#field.value = "";
    };
    byId("end-input", root).onclick = () => this.#send({ kind: "end" });
    byId("yes", root).onclick = () => this.#send({ kind: "input", text: "y" });
    byId("no", root).onclick = () => this.#send({ kind: "input", text: "n" });
  }

  get isEmpty() {
    return this.#field.value === "";
  }

  has(target: EventTarget | null) {
    return target === this.#field;
  }

  focus() {
    this.#field.focus();
  }

  /** The prompt starts with the unfinished line of output, which is already shown. */
  ask(whole: string, wants: Wanted) {
    const output = this.#transcript.lastOutput;
    const unfinished = output.slice(output.lastIndexOf("\n") + 1);
    const prompt = whole.startsWith(unfinished) ? whole.slice(unfinished.length) : whole;
    const isTrace = wants === "key" && unfinished.endsWith(" ? ");
    const isVerdict = output.endsWith("right? (y/n)\n");
    this.#waiting = { prompt, wants };
    byId("prompt", this.#root).textContent = prompt;
    byId("hint", this.#root).textContent = hints[isTrace ? "trace" : isVerdict ? "verdict" : wants];
    for (const id of ["yes", "no"]) byId(id, this.#root).hidden = !isVerdict;
    for (const id of ["send", "end-input"]) byId(id, this.#root).hidden = isVerdict;
    this.#form.hidden = false;
    this.#transcript.scroll();
    this.focus();
    const early = this.#early.shift();
    if (early) this.#send(early);
  }

  close() {
    if (this.#form.matches(":focus-within")) byId("query", this.#root).focus();
    this.#form.hidden = true;
    this.#field.value = "";
    this.#early = [];
    this.#waiting = undefined;
  }

  #send(reply: Reply) {
    const waiting = this.#waiting;
    if (!waiting) {
      this.#early.push(reply);
      return;
    }
    this.#waiting = undefined;
    const typed = reply.kind === "input" ? reply.text : "";
    if (waiting.wants !== "key") this.#transcript.write("output", `${waiting.prompt}${typed}\n`);
    this.#reply(reply);
  }
}
