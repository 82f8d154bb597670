// Saves a picture as a file: unfolded, with its notes, and in the light colours, for paper.

import { download, svg } from "./dom.ts";
import { drawBox, text } from "./drawing.ts";
import { arrange, lineHeight, makeBoxes, padding, textWidth, wrap } from "./layout.ts";
import type { Picture } from "./messages.ts";

const shapeStyles = ["fill", "stroke", "stroke-width", "stroke-dasharray"];
const textStyles = ["fill", "font-family", "font-size", "text-anchor"];

/** What every browser's canvas can hold, in pixels. */
const longestSide = 16_384;
const largestArea = 16_000_000;

/** The drawing spends a moment in canvas, to learn the styles that it must take along. */
function drawWhole(picture: Picture, canvas: HTMLElement) {
  const layout = arrange(makeBoxes(picture), picture);
  const notes = picture.notes?.flatMap((note) => wrap(note, 90)) ?? [];
  const width = Math.ceil(Math.max(layout.width, textWidth(notes) + 4 * padding));
  const height = Math.ceil(layout.height + lineHeight * notes.length + padding);
  const drawing = svg(
    "svg",
    { width, height, viewBox: `0 0 ${width} ${height}`, style: "color-scheme: light" },
    ...layout.shown.map((box) => drawBox(box, picture.view === "tree")),
    svg("g", { class: "step" }, text("label", notes, 2 * padding, layout.height)),
  );
  for (const mark of drawing.querySelectorAll(".fold")) mark.remove();
  canvas.append(drawing);
  const parts = [...drawing.querySelectorAll("path, rect, text")].map((part) => {
    const style = getComputedStyle(part);
    const names = part.tagName === "text" ? textStyles : shapeStyles;
    return { part, values: names.map((name) => [name, style.getPropertyValue(name)] as const) };
  });
  drawing.remove();
  for (const { part, values } of parts) for (const [name, value] of values) part.setAttribute(name, value);
  drawing.prepend(svg("rect", { width, height, fill: "white" }));
  // XML has no way to write most control characters.
  const markup = new XMLSerializer().serializeToString(drawing).replace(/(?![\t\n])\p{Cc}/gu, "\ufffd");
  return { markup, width, height };
}

export function saveSVG(picture: Picture, canvas: HTMLElement) {
  download(`${picture.view}.svg`, new Blob([drawWhole(picture, canvas).markup], { type: "image/svg+xml" }));
}

/** Returns what to tell the user. */
export async function savePNG(picture: Picture, canvas: HTMLElement) {
  const { markup, width, height } = drawWhole(picture, canvas);
  const scale = Math.min(2, longestSide / Math.max(width, height), Math.sqrt(largestArea / width / height));
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(markup)}`;
  await image.decode();
  const pixels = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  pixels.getContext("2d")?.drawImage(image, 0, 0, pixels.width, pixels.height);
  download(`${picture.view}.png`, await pixels.convertToBlob());
  return scale < 1 ? "Shrunk to fit a PNG. SVG stays sharp." : "Saved.";
}
