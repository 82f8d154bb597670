// Shows a picture, and lets the user fold it, zoom it and step through it. Stepping
// follows the order of the search, and fades what Prolog has not reached yet.

import { button, byId, html, svg } from "./dom.ts";
import { describe, drawBox } from "./drawing.ts";
import { type Box, hanging, type Layout, makeBoxes, outline } from "./layout.ts";
import type { Picture } from "./messages.ts";

const zoomStep = 1.25;
/** A new picture is shrunk to fit only as far as its text stays readable. */
const readableScale = 0.8;

export class Viewer {
  static readonly titles = { proof: "Proof tree", whynot: "Explanation", tree: "Search tree" };

  readonly #canvas = byId<HTMLElement>("canvas");
  readonly #slider = byId<HTMLInputElement>("position");
  readonly #reveal: (line: number) => void;
  #drawing = svg("svg");
  #groups = new Map<Box, SVGElement>();
  #boxes: Box[] = [];
  #layout: Layout = { shown: [], width: 1, height: 1 };
  #isHanging = false;
  #scale = 1;
  #current: Box | undefined;
  #isStepping = false;

  constructor(reveal: (line: number) => void) {
    this.#reveal = reveal;
    byId("zoom-in").onclick = () => this.#zoom(this.#scale * zoomStep);
    byId("zoom-out").onclick = () => this.#zoom(this.#scale / zoomStep);
    byId("fit").onclick = () => this.#zoom(this.#fittingScale());
    byId("widen").onclick = () => {
      byId("widen").ariaPressed = String(document.body.classList.toggle("wide"));
    };
    byId("back").onclick = () => this.#stepBy(-1);
    byId("forward").onclick = () => this.#stepBy(1);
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

  show(picture: Picture) {
    this.#boxes = makeBoxes(picture);
    this.#isHanging = picture.view === "tree";
    this.#current = undefined;
    this.#isStepping = false;
    byId("picture-tab").textContent = this.#canvas.ariaLabel = Viewer.titles[picture.view];
    byId("picture-tab").hidden = false;
    byId("caption").replaceChildren(...(picture.notes ?? []).map((note) => this.#linkLines(note, picture.file)));
    this.#slider.max = this.#slider.value = String(this.#boxes.length - 1);
    this.#draw();
    this.#zoom(Math.min(1, Math.max(this.#canvas.clientWidth / this.#layout.width, readableScale)));
    this.#canvas.scrollTo(0, 0);
    this.#scrollTo(this.#boxes[0]);
  }

  /** Makes each "file:line" in a note lead to that line. */
  #linkLines(note: string, file: string) {
    const [start = "", ...places] = note.split(`${file}:`);
    const parts = places.flatMap((rest) => {
      const [, line, after = ""] = rest.match(/^(\d*)(.*)/s) ?? [];
      return line ? [button(`line ${line}`, () => this.#reveal(Number(line))), after] : [`${file}:${rest}`];
    });
    return html("p", {}, start, ...parts);
  }

  #draw() {
    this.#layout = (this.#isHanging ? hanging : outline)(this.#boxes);
    const { shown, width, height } = this.#layout;
    this.#groups = new Map(shown.map((box) => [box, drawBox(box, this.#isHanging)]));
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
    byId("step").textContent = current ? `${current.index + 1} of ${count}: ${describe(current)}` : `${count} steps`;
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
    if (box.step.line) this.#reveal(box.step.line);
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
