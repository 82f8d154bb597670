// Where each step of a picture goes. A search tree hangs from its root, as in the
// textbooks. A proof or an explanation is an outline, which stays narrow.

import { hierarchy, tree } from "d3-hierarchy";
import type { Picture, Step } from "./messages.ts";

/** The measures of the picture's font, in pixels; picture.css sets it. */
const characterWidth = 7.85;
export const lineHeight = 17;
export const padding = 8;
const margin = 24;
const indent = 30;

export interface Box {
  index: number;
  step: Step;
  parent: Box | undefined;
  children: Box[];
  isFolded: boolean;
  lines: string[];
  /** What is written on the way to the box. */
  edge: string[];
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Layout {
  /** The boxes that no fold hides, in the order of the steps. */
  shown: Box[];
  width: number;
  height: number;
}

export function wrap(text: string, columns: number): string[] {
  // The best places to break come first: the end, between goals, between arguments.
  const breaks = ["$", "\\), ", ", ", " ", ""];
  const line = new RegExp(breaks.map((end) => `.{1,${columns}}${end}`).join("|"), "gmu");
  return text.match(line)?.map((part) => part.trimEnd()) ?? [];
}

export function textWidth(lines: string[]) {
  // East Asian characters and emoji take two columns.
  const columns = (line: string) => line.replace(/[\u2e80-\ud7ff\uff00-\uff60]/g, "..").length;
  return characterWidth * Math.max(0, ...lines.map(columns));
}

function makeBox(step: Step, index: number, parent: Box | undefined, isHanging: boolean): Box {
  const lines = wrap(step.label, isHanging ? 36 : 60);
  const remark = [step.note, step.line && `line ${step.line}`].filter(Boolean).join(", ");
  const edge = isHanging
    ? [...wrap(remark, 30), ...wrap(step.edge ?? "", 30)]
    : wrap(`${step.edge ?? ""} ${remark}`.trim(), 44);
  const width = textWidth(lines) + 2 * padding;
  const height = lineHeight * lines.length + padding;
  return { index, step, parent, children: [], isFolded: false, lines, edge, x: 0, y: 0, width, height };
}

/** Returns a box for each step, in the order of the search. */
export function makeBoxes({ roots, view }: Picture): Box[] {
  const boxes: Box[] = [];
  const add = (step: Step, parent?: Box) => {
    const box = makeBox(step, boxes.length, parent, view === "tree");
    boxes.push(box);
    box.children = step.children?.map((child) => add(child, box)) ?? [];
    return box;
  };
  for (const root of roots ?? []) add(root);
  return boxes;
}

/** A picture of more steps than this opens folded, to about as many, and a tree to about so many columns. */
const comfortableSteps = 40;
const comfortableColumns = 10;

/** Leaves open the levels nearest the root. An explanation stays whole, since its point is at its end. */
export function foldLarge(boxes: Box[], { view }: Picture) {
  if (boxes.length <= comfortableSteps || (view !== "tree" && view !== "proof")) return;
  const shown = boxes.filter((box) => !box.parent);
  let columns = 1;
  for (const box of boxes) box.isFolded = box.children.length > 0;
  for (const box of shown) {
    const widening = view === "tree" ? Math.max(box.children.length - 1, 0) : 0;
    const fits = shown.length + box.children.length <= comfortableSteps && columns + widening <= comfortableColumns;
    if (!fits && box !== boxes[0]) continue;
    box.isFolded = false;
    shown.push(...box.children);
    columns += widening;
  }
}

function unfolded(boxes: Box[]): Box[] {
  const shown = new Set<Box>();
  for (const box of boxes) if (!box.parent || (shown.has(box.parent) && !box.parent.isFolded)) shown.add(box);
  return [...shown];
}

export function arrange(boxes: Box[], { view }: Picture): Layout {
  return view === "tree" ? hanging(boxes) : outline(boxes);
}

function outline(boxes: Box[]): Layout {
  const shown = unfolded(boxes);
  let [width, y] = [0, margin];
  for (const box of shown) {
    box.x = box.parent ? box.parent.x + indent : margin + padding;
    box.y = y;
    y += Math.max(box.height, lineHeight * box.edge.length) + padding;
    width = Math.max(width, box.x + box.width + padding + textWidth(box.edge));
  }
  return { shown, width: width + margin, height: y + margin };
}

function hanging(boxes: Box[]): Layout {
  const shown = unfolded(boxes);
  const breadth = (box: Box) => Math.max(box.width, textWidth(box.edge));
  const place = tree<Box>()
    .nodeSize([1, 1])
    .separation((a, b) => (breadth(a.data) + breadth(b.data)) / 2 + 2 * padding);
  const nodes = place(hierarchy(boxes[0] as Box, (box) => (box.isFolded ? [] : box.children))).descendants();
  const left = Math.min(...nodes.map(({ x, data }) => x - breadth(data) / 2)) - margin;
  const right = Math.max(...nodes.map(({ x, data }) => x + breadth(data) / 2)) + margin;
  let bottom = 0;
  for (const row of Map.groupBy(nodes, ({ depth }) => depth).values()) {
    const y = bottom + (bottom > 0 ? 36 : margin) + lineHeight * Math.max(...row.map(({ data }) => data.edge.length));
    for (const { x, data } of row) {
      data.x = x - left - data.width / 2;
      data.y = y;
      bottom = Math.max(bottom, y + data.height);
    }
  }
  return { shown, width: right - left, height: bottom + margin };
}
