// Shows a picture, and lets the user fold it, zoom it and step through it. Stepping
// follows the order of the search, and fades what Prolog has not reached yet.

import { button, byId, disablePlaces, html, placeButton, svg } from "./dom.ts";
import { describe, drawBox } from "./drawing.ts";
import { arrange, type Box, foldLarge, type Layout, makeBoxes } from "./layout.ts";
import type { Picture } from "./messages.ts";
import { savePNG, saveSVG } from "./picture-files.ts";

export interface Marker {
  /** Marks a line of the program, or none. */
  mark(line: number | undefined): void;
  /** Marks a line, and takes the user there. */
  goTo(line: number): void;
}

const zoomStep = 1.25;
/** A new picture is shrunk to fit only as far as its text stays readable. */
const readableScale = 0.8;

export class Viewer {
  static readonly titles = {
    proof: "Proof tree",
    tree: "Search tree",
    whynot: "Explanation",
    whywrong: "Wrong step",
    whyloop: "Loop",
  };

  readonly #root: HTMLElement;
  readonly #canvas: HTMLElement;
  readonly #slider: HTMLInputElement;
  readonly #marker: Marker;
  #picture: Picture = { view: "tree", file: "", roots: [], canGrow: false };
  /** Set once the program has changed, so that the picture's lines are no longer its lines. */
  #isStale = false;
  #drawing = svg("svg");
  #groups = new Map<Box, SVGElement>();
  #boxes: Box[] = [];
  #layout: Layout = { shown: [], width: 1, height: 1 };
  #scale = 1;
  #current: Box | undefined;
  #isStepping = false;

  constructor(root: HTMLElement, marker: Marker) {
    this.#root = root;
    this.#marker = marker;
    this.#canvas = byId("canvas", root);
    this.#slider = byId("position", root);
    const actions = {
      "zoom-in": () => this.#zoom(this.#scale * zoomStep),
      "zoom-out": () => this.#zoom(this.#scale / zoomStep),
      fit: () => this.#zoom(this.#fittingScale()),
      widen: () => byId("widen", root).setAttribute("aria-pressed", String(root.classList.toggle("wide"))),
      back: () => this.#stepBy(-1),
      forward: () => this.#stepBy(1),
      unfold: () => this.#unfoldAll(),
      "save-svg": () => saveSVG(this.#picture, this.#canvas),
      "save-png": async () => byId("step", root).replaceChildren(await savePNG(this.#picture, this.#canvas)),
    };
    for (const [id, action] of Object.entries(actions)) byId(id, root).onclick = action;
    this.#slider.oninput = () => this.#stepTo(this.#slider.valueAsNumber);
    this.#canvas.onkeydown = (event) => this.#press(event);
    this.#canvas.onpointermove = (event) => {
      if (event.pointerType === "mouse" && event.buttons === 1)
        this.#canvas.scrollBy(-event.movementX, -event.movementY);
    };
    this.#canvas.onwheel = (event) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      this.#zoom(this.#scale * Math.exp(-event.deltaY / 300));
    };
  }

  /** Again draws it anew, further if asked. */
  show(picture: Picture, again: (isFurther: boolean) => void) {
    this.#picture = picture;
    this.#boxes = makeBoxes(picture);
    foldLarge(this.#boxes, picture);
    this.#current = undefined;
    this.#isStepping = this.#isStale = false;
    this.#marker.mark(undefined);
    this.#canvas.ariaLabel = Viewer.titles[picture.view];
    const changed = html("p", { id: "changed", hidden: "" }, "The program has changed since this was drawn. ");
    changed.append(button("Draw again", () => again(false)));
    const warning = picture.warning ? [html("p", { class: "warning" }, ...this.#linkLines(picture.warning))] : [];
    const notes = (picture.notes ?? []).map((note) => html("p", {}, ...this.#linkLines(note)));
    byId("caption", this.#root).replaceChildren(changed, ...warning, ...notes);
    byId("further", this.#root).hidden = !picture.canGrow;
    byId("further", this.#root).onclick = () => again(true);
    this.#slider.max = String(this.#boxes.length - 1);
    this.#slider.value = this.#slider.max;
    this.#draw();
    this.#zoom(Math.min(1, Math.max(this.#canvas.clientWidth / this.#layout.width, readableScale)));
    this.#canvas.scrollTo(0, 0);
    this.#scrollTo(this.#boxes[0]);
  }

  goStale() {
    this.#isStale = true;
    byId("changed", this.#root)?.removeAttribute("hidden");
    disablePlaces(byId("caption", this.#root));
  }

  /** Makes each "file:line" in a note lead to that line. */
  #linkLines(note: string) {
    const { file } = this.#picture;
    const [start = "", ...places] = note.split(`${file}:`);
    const parts = places.flatMap((rest) => {
      const [, line, after = ""] = rest.match(/^(\d*)(?::\d+)?(.*)/s) ?? [];
      return line ? [placeButton(`line ${line}`, () => this.#marker.goTo(Number(line))), after] : [`${file}:${rest}`];
    });
    return [start, ...parts];
  }

  #unfoldAll() {
    for (const box of this.#boxes) box.isFolded = false;
    this.#draw();
    this.#scrollTo(this.#current ?? this.#boxes[0]);
  }

  #draw() {
    this.#layout = arrange(this.#boxes, this.#picture);
    const { shown, width, height } = this.#layout;
    this.#groups = new Map(shown.map((box) => [box, drawBox(box, this.#picture.view === "tree")]));
    byId("unfold", this.#root).hidden = shown.length === this.#boxes.length;
    for (const [box, group] of this.#groups) {
      group.onclick = ({ target }) => {
        this.#select(box, false);
        if ((target as Element).closest(".fold")) this.#fold(box, !box.isFolded);
      };
    }
    this.#drawing = svg("svg", { viewBox: `0 0 ${width} ${height}`, role: "none" }, ...this.#groups.values());
    this.#resize();
    this.#canvas.replaceChildren(this.#drawing);
    this.#mark();
  }

  #mark() {
    const current = this.#current;
    const path = new Set<Box>();
    for (let box = current; box; box = box.parent) path.add(box);
    for (const [box, group] of this.#groups) {
      group.ariaSelected = String(box === current);
      group.classList.toggle("on-path", path.has(box));
      group.classList.toggle("ahead", this.#isStepping && box.index > (current?.index ?? 0));
    }
    const count = this.#boxes.length;
    const folded = count - this.#groups.size;
    const whole = folded > 0 ? `${count} steps, of which ${folded} are folded` : `${count} steps`;
    byId("step", this.#root).textContent = current ? `${current.index + 1} of ${count}: ${describe(current)}` : whole;
    this.#canvas.setAttribute("aria-activedescendant", `step-${current?.index ?? 0}`);
  }

  #select(box: Box | undefined, isStepping: boolean) {
    if (!box) return;
    this.#current = box;
    this.#isStepping = isStepping;
    this.#slider.value = String(box.index);
    if (this.#groups.has(box)) this.#mark();
    else {
      for (let above = box.parent; above; above = above.parent) above.isFolded = false;
      this.#draw();
    }
    this.#scrollTo(box);
    if (!this.#isStale) this.#marker.mark(box.step.line);
  }

  #stepTo(index: number) {
    this.#select(this.#boxes[index], true);
  }

  #stepBy(steps: number) {
    if (this.#current) this.#stepTo(this.#current.index + steps);
    else this.#stepTo(steps > 0 ? 0 : this.#boxes.length - 1);
  }

  #fold(box: Box, isFolded: boolean) {
    box.isFolded = isFolded && box.children.length > 0;
    this.#draw();
    this.#scrollTo(box);
  }

  #press(event: KeyboardEvent) {
    const box = this.#current ?? this.#boxes[0];
    if (!box || event.ctrlKey || event.metaKey || event.altKey) return;
    const { shown } = this.#layout;
    const actions: Record<string, () => void> = {
      ArrowRight: () => this.#stepBy(1),
      ArrowLeft: () => this.#stepBy(-1),
      ArrowDown: () => this.#select(shown[this.#current ? shown.indexOf(box) + 1 : 0], false),
      ArrowUp: () => this.#select(shown[shown.indexOf(box) - 1], false),
      Home: () => this.#stepTo(0),
      End: () => this.#stepTo(this.#boxes.length - 1),
      Enter: () => this.#fold(box, !box.isFolded),
      "+": () => this.#zoom(this.#scale * zoomStep),
      "-": () => this.#zoom(this.#scale / zoomStep),
      "0": () => this.#zoom(this.#fittingScale()),
    };
    const action = actions[event.key];
    if (action) event.preventDefault();
    action?.();
  }

  #fittingScale() {
    const { width, height } = this.#layout;
    return Math.min(1, this.#canvas.clientWidth / width, this.#canvas.clientHeight / height);
  }

  #resize() {
    this.#drawing.setAttribute("width", String(Math.floor(this.#layout.width * this.#scale)));
    this.#drawing.setAttribute("height", String(Math.floor(this.#layout.height * this.#scale)));
  }

  /** Keeps what is in the middle of the canvas there. */
  #zoom(wanted: number) {
    const scale = Math.min(Math.max(wanted, Math.min(0.2, this.#fittingScale())), 3);
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.#canvas;
    const centred = (start: number, size: number) => ((start + size / 2) * scale) / this.#scale - size / 2;
    const [left, top] = [centred(scrollLeft, clientWidth), centred(scrollTop, clientHeight)];
    this.#scale = scale;
    this.#resize();
    this.#canvas.scrollTo(left, top);
  }

  #scrollTo(box: Box | undefined) {
    const shape = box && this.#groups.get(box)?.querySelector("rect")?.getBoundingClientRect();
    if (!shape) return;
    const view = this.#canvas.getBoundingClientRect();
    const isBeside = shape.left < view.left || shape.right > view.right;
    const isBeyond = shape.top < view.top || shape.bottom > view.bottom - 20;
    this.#canvas.scrollBy(
      isBeside ? shape.left - view.left - Math.max(view.width - shape.width, 40) / 2 : 0,
      isBeyond ? shape.top - view.top - view.height / 2 : 0,
    );
  }
}
