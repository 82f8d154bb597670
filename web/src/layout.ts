// Where each step of a picture goes. A search tree hangs from its root, as in the
// textbooks. A proof or an explanation is an outline, which stays narrow.

import { hierarchy, tree } from "d3-hierarchy";
import type { Picture, Step } from "./messages.ts";

/** The measures of the picture's font, in pixels; style.css sets it. */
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

function wrap(text: string, columns: number): string[] {
  const line = new RegExp(`.{1,${columns}}$|.{1,${columns}}, |.{1,${columns}} |.{1,${columns}}`, "gmu");
  return text.match(line)?.map((part) => part.trimEnd()) ?? [];
}

export function textWidth(lines: string[]) {
  // East Asian characters and emoji take two columns.
  const columns = (line: string) => line.replace(/[\u2e80-\ud7ff\uff00-\uff60]/g, "..").length;
  return characterWidth * Math.max(0, ...lines.map(columns));
}

export function makeBoxes({ steps, view }: Picture): Box[] {
  const boxes: Box[] = [];
  for (const [index, step] of steps.entries()) {
    const lines = wrap(step.label, view === "tree" ? 36 : 60);
    const place = step.line > 0 ? `line ${step.line}` : "";
    const edge = view === "tree" ? [place, ...wrap(step.edge, 30)] : [[step.edge, place].filter(Boolean).join(", ")];
    const box: Box = {
      index,
      step,
      parent: boxes[step.parent],
      children: [],
      isFolded: false,
      lines,
      edge: edge.filter(Boolean),
      x: 0,
      y: 0,
      width: textWidth(lines) + 2 * padding,
      height: lineHeight * lines.length + padding,
    };
    box.parent?.children.push(box);
    boxes.push(box);
  }
  return boxes;
}

function unfolded(boxes: Box[]): Box[] {
  const shown = new Set<Box>();
  for (const box of boxes) if (!box.parent || (shown.has(box.parent) && !box.parent.isFolded)) shown.add(box);
  return [...shown];
}

export function outline(boxes: Box[]): Layout {
  const shown = unfolded(boxes);
  let [width, y] = [0, margin];
  for (const box of shown) {
    box.x = box.parent ? box.parent.x + indent : margin + padding;
    box.y = y;
    y += box.height + padding;
    width = Math.max(width, box.x + box.width + padding + textWidth(box.edge));
  }
  return { shown, width: width + margin, height: y + margin };
}

export function hanging(boxes: Box[]): Layout {
  const shown = unfolded(boxes);
  const breadth = (box: Box) => Math.max(box.width, textWidth(box.edge));
  const arrange = tree<Box>()
    .nodeSize([1, 1])
    .separation((a, b) => (breadth(a.data) + breadth(b.data)) / 2 + 2 * padding);
  const nodes = arrange(hierarchy(boxes[0] as Box, (box) => (box.isFolded ? [] : box.children))).descendants();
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
