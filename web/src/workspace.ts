// Which program is in the editor, and where its edits go.
//
// One rule keeps work safe: a saved program is overwritten only by the tab that last
// read or wrote that very text. An example, a link, a file, or a program that another
// tab has changed meanwhile is saved under an unused name.

import { byId, html } from "./dom.ts";
import type { Editor } from "./editor.ts";
import { examples } from "./examples.ts";
import { makeLink, mostBytes, readLink } from "./link.ts";
import type { Program } from "./messages.ts";
import { forget, keep, recall, save, savedNames, savedText, unusedName } from "./storage.ts";

interface Handlers {
  opened(queries: string[]): void;
  query(): string;
  notify(text: string): void;
}

export class Workspace {
  readonly #editor: Editor;
  readonly #handlers: Handlers;
  readonly #menu = byId<HTMLSelectElement>("programs");
  #origin: "saved" | "example" | "link" = "example";
  #name = "";
  #savedText: string | undefined;
  #isUnsaved = false;

  constructor(editor: Editor, handlers: Handlers) {
    this.#editor = editor;
    this.#handlers = handlers;
    const file = byId<HTMLInputElement>("file");
    file.onchange = () => {
      if (file.files?.[0]) this.#openFile(file.files[0]);
      file.value = "";
    };
    this.#menu.onchange = () => (this.#mayLeave() ? this.#choose(this.#menu.value) : this.#list());
    byId("open").onclick = () => file.click();
    byId("new").onclick = () => this.#add({ name: "program.pl", text: "" });
    byId("save").onclick = () => this.#download();
    byId("share").onclick = () => this.#share();
    byId("delete").onclick = () => this.#delete();
    window.onhashchange = () => this.#openLink();
    window.onstorage = () => this.#list();
    window.onbeforeunload = (event) => (this.#isUnsaved ? event.preventDefault() : undefined);
  }

  /** A reload returns to this tab's program, and a new tab to the latest of any. */
  async restore() {
    if (!(await this.#openLink())) this.#choose(history.state ?? recall("current") ?? "");
  }

  get program(): Program {
    return { name: this.#name, text: this.#editor.text };
  }

  edited() {
    const isOurs = this.#origin === "saved" && savedText(this.#name) === this.#savedText;
    const program = { name: isOurs ? this.#name : unusedName(this.#name), text: this.#editor.text };
    this.#isUnsaved = !save(program);
    if (this.#isUnsaved) {
      this.#handlers.notify("This browser cannot keep your work. Use Save to download it.");
      return;
    }
    this.#savedText = program.text;
    if (isOurs) return;
    if (this.#origin === "saved")
      this.#handlers.notify(`Another tab changed ${this.#name}. This is now ${program.name}.`);
    this.#origin = "saved";
    this.#name = program.name;
    this.#remember();
  }

  #mayLeave() {
    return !this.#isUnsaved || confirm(`The browser could not keep ${this.#name}. Discard your changes?`);
  }

  #choose(choice: string) {
    const name = choice.slice(choice.indexOf(":") + 1);
    const text = choice.startsWith("saved:") ? savedText(name) : undefined;
    const example = examples.find((example) => example.name === name);
    if (text !== undefined) this.#show("saved", { name, text }, example?.queries ?? []);
    else if (example) this.#show("example", example, example.queries);
    else this.#choose("example:family.pl");
  }

  #show(origin: "saved" | "example" | "link", { name, text }: Program, queries: string[]) {
    this.#origin = origin;
    this.#name = name;
    this.#savedText = text;
    this.#isUnsaved = false;
    this.#editor.show(text);
    this.#handlers.opened(queries);
    this.#remember();
  }

  #remember() {
    this.#list();
    if (this.#origin === "link") return;
    keep("current", this.#menu.value);
    history.replaceState(this.#menu.value, "", location.pathname + location.search);
  }

  #list() {
    const group = (label: string, origin: string, names: string[]) => {
      const options = names.map((name) => html("option", { value: `${origin}:${name}` }, name));
      return names.length > 0 ? [html("optgroup", { label }, ...options)] : [];
    };
    const exampleNames = examples.map(({ name }) => name);
    this.#menu.replaceChildren(
      ...group("From a link", "link", this.#origin === "link" ? [this.#name] : []),
      ...group("Your programs", "saved", savedNames()),
      ...group("Examples", "example", exampleNames),
    );
    this.#menu.value = `${this.#origin}:${this.#name}`;
    byId("origin").textContent = { saved: "Kept in this browser", example: "Example", link: "From a link" }[
      this.#origin
    ];
    byId("delete").hidden = this.#origin !== "saved";
  }

  #add(program: Program) {
    if (!this.#mayLeave()) return;
    this.#show("example", program, []);
    this.edited();
    this.#editor.focus();
  }

  #delete() {
    if (!confirm(`Delete ${this.#name} from this browser?`)) return;
    forget(this.#name);
    this.#choose(`saved:${savedNames()[0] ?? ""}`);
  }

  #openFile(file: File) {
    const { notify } = this.#handlers;
    if (file.size > mostBytes) return notify(`${file.name} is larger than ${mostBytes >> 20} MB.`);
    // Unlike File.text, a FileReader obeys a byte order mark.
    const reader = new FileReader();
    reader.onerror = () => notify(`${file.name} cannot be read.`);
    reader.onload = () => {
      const text = String(reader.result);
      this.#add({ name: file.name, text });
      if (text.includes("\ufffd"))
        notify(`Some characters of ${file.name} show as \ufffd. Save it as UTF-8 and open it again.`);
    };
    reader.readAsText(file);
  }

  #download() {
    const href = URL.createObjectURL(new Blob([this.#editor.text], { type: "application/octet-stream" }));
    html("a", { href, download: this.#name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  async #openLink(): Promise<boolean> {
    try {
      const shared = await readLink(location.hash);
      if (!shared || !this.#mayLeave()) return false;
      this.#show("link", shared, shared.query ? [shared.query] : []);
      return true;
    } catch {
      this.#handlers.notify(`This link is cut short or damaged, or holds more than ${mostBytes >> 20} MB.`);
      return false;
    }
  }

  async #share() {
    if (new Blob([this.#editor.text]).size > mostBytes) return this.#handlers.notify("This is too large for a link.");
    const field = byId<HTMLInputElement>("link");
    field.value = await makeLink(this.program, this.#handlers.query());
    byId<HTMLDialogElement>("sharing").showModal();
    field.select();
    // Plain http has no clipboard, and then the selected field serves.
    byId("copy").hidden = !navigator.clipboard;
    byId("copy").onclick = async () => {
      await navigator.clipboard.writeText(field.value);
      this.#handlers.notify("The link is copied.");
    };
  }
}
