// The field in which a query is typed, with the history of earlier ones.

import { keep, recall } from "./storage.ts";

const mostRemembered = 100;

function remembered(): string[] {
  return recall("queries")?.split("\0") ?? [];
}

export class QueryBox {
  readonly #field: HTMLTextAreaElement;
  #history = remembered();
  /** How far back in the history the field is, and what it held before going there. */
  #back = 0;
  #draft = "";

  constructor(field: HTMLTextAreaElement, submit: () => void) {
    this.#field = field;
    field.oninput = () => this.#fit();
    field.onkeydown = (event) => {
      if (event.isComposing || event.shiftKey) return;
      if (event.key === "Enter") submit();
      else if (event.key === "ArrowUp" && !field.value.slice(0, field.selectionStart).includes("\n")) this.move(1);
      else if (event.key === "ArrowDown" && !field.value.slice(field.selectionEnd).includes("\n")) this.move(-1);
      else return;
      event.preventDefault();
    };
  }

  get text() {
    return this.#field.value.trim();
  }

  set text(text: string) {
    this.#field.value = text;
    this.#back = 0;
    this.#fit();
  }

  /** Reports whether the field holds just this query, with the caret at its end. */
  restsAfter(query: string) {
    const { value, selectionStart } = this.#field;
    return value === query && selectionStart === value.length;
  }

  remember() {
    // Another tab or cell may have added to what is kept.
    const earlier = new Set([...remembered(), ...this.#history]);
    this.#history = [...[...earlier].filter((query) => query !== this.text), this.text].slice(-mostRemembered);
    this.#back = 0;
    keep("queries", this.#history.join("\0"));
  }

  /** Goes back through the history, or forward if steps is negative. */
  move(steps: number) {
    if (this.#back === 0) this.#draft = this.#field.value;
    const queries = [...this.#history.filter((query) => query !== this.#draft.trim()), this.#draft];
    this.#back = Math.min(Math.max(this.#back + steps, 0), queries.length - 1);
    this.#field.value = queries.at(-1 - this.#back) ?? "";
    this.#fit();
  }

  #fit() {
    this.#field.rows = Math.min(this.#field.value.split("\n").length, 6);
  }
}
