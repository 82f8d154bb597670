// Draws one box of a picture, with the line that leads to it.

import { svg } from "./dom.ts";
import { type Box, lineHeight, padding } from "./layout.ts";

export function text(kind: string, lines: string[], x: number, top: number) {
  const spans = lines.map((line, i) => svg("tspan", { x, y: top + lineHeight * (i + 0.75) }, line));
  return svg("text", { class: kind }, ...spans);
}

/** The point of a box at which the lines to its children start. */
function joint(box: Box, isHanging: boolean) {
  return isHanging ? { x: box.x + box.width / 2, y: box.y + box.height + 5 } : { x: box.x - 10, y: box.y + 12.5 };
}

function edge(box: Box, isHanging: boolean) {
  const top = box.y - lineHeight * box.edge.length - (box.edge.length > 0 ? 8 : 0);
  const x = box.x + box.width / 2;
  const label = isHanging
    ? text("edge centred", box.edge, x, top + 1)
    : text("edge", box.edge, box.x + box.width + padding, box.y + padding / 2);
  if (!box.parent) return [label];
  const from = joint(box.parent, isHanging);
  const bend = Math.min((from.y + top) / 2, from.y + 16);
  const d = isHanging
    ? `M${from.x} ${from.y + 6}V${bend}H${x}V${top}M${x} ${Math.max(top, box.y - 6)}V${box.y}`
    : `M${from.x} ${from.y + 6}V${box.y + 12.5}H${box.x}`;
  return [svg("path", { d }), label];
}

function foldMark(box: Box, isHanging: boolean) {
  const { x, y } = joint(box, isHanging);
  return svg(
    "g",
    { class: "fold", transform: `translate(${x} ${y})` },
    svg("circle", { r: 13, class: "reach" }),
    svg("circle", { r: 6.5 }),
    svg("path", { d: box.isFolded ? "M-3.5 0h7M0 -3.5v7" : "M-3.5 0h7" }),
  );
}

const outcomes = { goal: "", success: "succeeds", failure: "fails", pruned: "pruned by a cut", stopped: "stopped" };

export function describe({ step }: Box) {
  const { label, edge, note, line, kind } = step;
  return [label, edge !== label && edge, note, line && `line ${line}`, outcomes[kind]].filter(Boolean).join(" · ");
}

export function drawBox(box: Box, isHanging: boolean) {
  let level = 1;
  for (let above = box.parent; above; above = above.parent) level++;
  const { x, y, width, height } = box;
  const group = svg(
    "g",
    {
      id: `step-${box.index}`,
      class: `step ${box.step.kind}`,
      role: "treeitem",
      "aria-level": level,
      "aria-label": describe(box),
    },
    ...edge(box, isHanging),
    svg("rect", { x, y, width, height, rx: 6 }),
    text("label", box.lines, x + padding, y + padding / 2),
  );
  if (box.children.length > 0) {
    group.ariaExpanded = String(!box.isFolded);
    group.append(foldMark(box, isHanging));
  }
  return group;
}
