// What a reader has done in each cell of a page. A cell is known by the text that its
// author gave it, so that new blocks above it do not take over its edits.

import { forget, keep, keysAfter, recallJSON } from "./storage.ts";

export interface Progress {
  text: string;
  isSolved: boolean;
}

const page = `cell:${location.pathname.replace(/.*\//, "").replace(/^index\.html$|\.html$/, "")}:`;

/** Returns a key for each cell. It starts with the number of earlier cells that have the same text. */
export function keysOf(originals: string[]): string[] {
  return originals.map((text, i) => `${originals.slice(0, i).filter((other) => other === text).length}:${text}`);
}

function originalOf(key: string): string {
  return key.slice(key.indexOf(":") + 1);
}

/** Returns the lines that tell one block from another. */
function linesOf(key: string): string[] {
  const lines = originalOf(key).split("\n");
  return lines.filter((line) => !["", "% exercise"].includes(line.trim()));
}

/** If the author has changed a block, its edit goes to the untouched cell that has most of its lines. */
export function handOnEdits(keys: string[]) {
  for (const old of keysAfter(page).filter((key) => !keys.includes(key))) {
    const text = progressOf(old)?.text;
    if (text === undefined || text === originalOf(old)) continue;
    const lines = linesOf(old);
    const shared = (key: string) => linesOf(key).filter((line) => lines.includes(line)).length;
    const heir = keys.filter((key) => !progressOf(key)).sort((a, b) => shared(b) - shared(a))[0];
    if (heir === undefined || shared(heir) < Math.max(1, lines.length / 2)) continue;
    if (keepProgress(heir, { text, isSolved: false })) forget(page + old);
  }
}

export function progressOf(key: string) {
  return recallJSON<Progress>(page + key);
}

/** Reports whether it was kept. */
export function keepProgress(key: string, progress: Progress | undefined) {
  if (!progress) forget(page + key);
  return !progress || keep(page + key, JSON.stringify(progress));
}
