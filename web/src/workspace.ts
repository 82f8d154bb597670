// Which program is in the editor, and where its edits go.
//
// One rule keeps work safe: a saved program is overwritten only by the tab that last
// opened or wrote that very text. An example, a link, a file, or a program that another
// tab has changed meanwhile is saved under an unused name.

import { byId, download, html } from "./dom.ts";
import type { Editor } from "./editor.ts";
import { examples } from "./examples.ts";
import { type Form, fileOf, mostBytes, readFile, type Work } from "./files.ts";
import { readLink } from "./link.ts";
import { notify, withdraw } from "./notice.ts";
import { keep, recall, save, saved, savedNames, unsave, unusedName, watchOtherTabs } from "./storage.ts";

interface Handlers {
  opened(queries: string[]): void;
  /** Another tab has changed the text. */
  followed(): void;
}

const labels = { saved: "Kept in this browser", example: "Example", link: "From a link", unkept: "Not kept" };
type Origin = keyof typeof labels;

export class Workspace {
  readonly #editor: Editor;
  readonly #handlers: Handlers;
  readonly #menu = byId<HTMLSelectElement>("programs");
  #origin: Origin = "example";
  #name = "";
  #form: Form | undefined;
  /** The saved text that this tab may overwrite, if there is one. */
  #ownText: string | undefined;
  #wasWrittenHere = false;

  constructor(editor: Editor, handlers: Handlers) {
    this.#editor = editor;
    this.#handlers = handlers;
    const file = byId<HTMLInputElement>("file");
    file.onchange = () => {
      this.#openFiles([...(file.files ?? [])]);
      file.value = "";
    };
    document.ondragover = (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    };
    document.ondrop = (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      this.#openFiles([...event.dataTransfer.files]);
    };
    this.#menu.onchange = () => {
      const choice = this.#menu.value;
      if (this.#leave()) this.#choose(choice);
      else this.#list();
    };
    byId("open").onclick = () => file.click();
    byId("new").onclick = () => this.#add({ name: "program.pl", text: "" });
    byId("save").onclick = () => this.#download();
    byId("rename").onclick = () => this.#rename();
    byId("delete").onclick = () => this.#delete();
    window.onhashchange = () => this.#openLink(() => {});
    watchOtherTabs(() => this.#follow());
    window.onbeforeunload = (event) => {
      if (this.#origin === "unkept") event.preventDefault();
    };
  }

  /** A reload returns to this tab's program, and a new tab to the latest of any. */
  restore() {
    this.#openLink(() => this.#choose(history.state ?? recall("current") ?? ""));
  }

  get work(): Work {
    return { name: this.#name, text: this.#editor.text, form: this.#form };
  }

  edited() {
    const wanted = this.#name;
    const holder = saved(wanted);
    const isOurs = holder !== undefined && holder.text === this.#ownText;
    const wasSaved = this.#origin === "saved";
    this.#keepAs(isOurs ? wanted : unusedName(wanted));
    if (wasSaved && this.#name !== wanted)
      notify(`Another tab changed ${wanted}. This is now ${this.#name}.`, "renamed");
  }

  /** Reports whether the browser took it. */
  #keepAs(name: string) {
    const isKept = save({ ...this.work, name });
    const origin = isKept ? "saved" : "unkept";
    const isNews = origin !== this.#origin || name !== this.#name;
    this.#origin = origin;
    if (isKept) {
      this.#name = name;
      this.#ownText = this.#editor.text;
      this.#wasWrittenHere = true;
      withdraw("event", "unkept");
    } else notify("This browser cannot keep your work. Use Save to download it.", "unkept");
    if (isNews) this.#remember();
    return isKept;
  }

  /** Catches up with what other tabs have done to this program. */
  #follow() {
    const latest = saved(this.#name);
    if (this.#origin !== "saved" || latest?.text === this.#editor.text) return this.#list();
    if (latest) {
      this.#form = latest.form;
      this.#editor.show(latest.text);
      this.#handlers.followed();
    } else if (!this.#wasWrittenHere) {
      this.#origin = "unkept";
      notify(`Another tab deleted or renamed ${this.#name}. If you edit it here, it is kept again.`, "unkept");
    } else if (this.#keepAs(this.#name)) {
      notify(`Another tab deleted or renamed ${this.#name}. You edited it here, so it is kept again.`);
    }
    this.#list();
  }

  /** Reports whether another program may take the editor. One from a link is kept first. */
  #leave() {
    if (this.#origin === "link") this.#keepAs(unusedName(this.#name, ({ text }) => text === this.#editor.text));
    return this.#origin !== "unkept" || confirm(`${this.#name} is not kept in this browser. Discard it?`);
  }

  #choose(choice: string) {
    const name = choice.slice(choice.indexOf(":") + 1);
    const work = choice.startsWith("saved:") ? saved(name) : undefined;
    const example = examples.find((example) => example.name === name);
    if (work) this.#show("saved", work, example?.queries ?? []);
    else if (example) this.#show("example", example, example.queries);
    else this.#choose("example:family.pl");
  }

  #show(origin: Origin, { name, text, form }: Work, queries: string[]) {
    this.#origin = origin;
    this.#name = name;
    this.#form = form;
    this.#ownText = origin === "saved" ? text : undefined;
    this.#wasWrittenHere = false;
    withdraw("event", "unkept", "renamed");
    this.#editor.show(text);
    this.#handlers.opened(queries);
    this.#remember();
  }

  #remember() {
    this.#list();
    if (this.#origin === "link" || this.#origin === "unkept") return;
    keep("current", this.#menu.value);
    history.replaceState(this.#menu.value, "", location.pathname + location.search);
  }

  #list() {
    const group = (label: string, origin: string, names: string[]) => {
      const options = names.map((name) => html("option", { value: `${origin}:${name}` }, name));
      return names.length > 0 ? [html("optgroup", { label }, ...options)] : [];
    };
    const origin = this.#origin;
    const exampleNames = examples.map(({ name }) => name);
    this.#menu.replaceChildren(
      ...group(labels[origin], origin, origin === "link" || origin === "unkept" ? [this.#name] : []),
      ...group("Your programs", "saved", savedNames()),
      ...group("Examples", "example", exampleNames),
    );
    this.#menu.value = `${origin}:${this.#name}`;
    byId("origin").textContent = labels[origin];
    byId("delete").hidden = byId("rename").hidden = origin !== "saved";
  }

  /** A program that is kept already is not kept twice. */
  #add(work: Work) {
    if (!this.#leave()) return;
    this.#show("unkept", work, []);
    this.#keepAs(unusedName(work.name, ({ text }) => text === work.text));
    this.#editor.focus();
  }

  #rename() {
    const old = this.#name;
    const typed = prompt(`A new name for ${old}:`, old)?.trim() || old;
    const name = typed.includes(".") ? typed : `${typed}.pl`;
    if (name === old) return;
    if (saved(name)) return notify(`You already have a program called ${name}.`);
    if (!save({ ...this.work, name })) return notify(`This browser has no room to rename ${old}.`);
    this.#keepAs(name);
    unsave(old);
    withdraw("renamed");
    this.#list();
  }

  #delete() {
    const shown = this.#editor.text;
    if (!confirm(`Delete ${this.#name} from this browser?`)) return;
    if (saved(this.#name)?.text !== shown) return notify(`Another tab has just changed ${this.#name}, so it stays.`);
    unsave(this.#name);
    this.#choose(`saved:${savedNames()[0] ?? ""}`);
  }

  async #openFiles(files: File[]) {
    const refusals: string[] = [];
    for (const file of files) {
      await readFile(file).then(
        (work) => this.#add(work),
        (cause: Error) => refusals.push(`${file.name} is not opened: ${cause.message}.`),
      );
    }
    if (refusals.length > 0) notify(refusals.join(" "));
  }

  #download() {
    this.#follow();
    try {
      download(this.#name, fileOf(this.work));
    } catch (cause) {
      notify(`${this.#name} is not saved: ${(cause as Error).message}.`);
    }
  }

  async #openLink(otherwise: () => void) {
    const shared = await readLink(location.hash).catch(() => "damaged" as const);
    if (!shared || shared === "damaged") otherwise();
    else {
      // Leaving one link takes the fragment off the address.
      const { href } = location;
      if (!this.#leave()) return;
      history.replaceState(history.state, "", href);
      this.#show("link", shared, shared.query ? [shared.query] : []);
    }
    if (shared === "damaged") notify(`This link is cut short or damaged, or holds more than ${mostBytes >> 20} MB.`);
  }
}
