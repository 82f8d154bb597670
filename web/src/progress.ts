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
  const keys = originals.map((text, i) => `${originals.slice(0, i).filter((other) => other === text).length}:${text}`);
  for (const old of keysAfter(page)) if (!keys.includes(old)) handOn(old, keys);
  return keys;
}

/** If the author has changed a block, its edits go to the untouched cell that has most of its lines. */
function handOn(old: string, keys: string[]) {
  const linesOf = (key: string) =>
    key
      .replace(/^\d+:/, "")
      .split("\n")
      .filter((line) => line.trim());
  const lines = linesOf(old);
  const shared = (key: string) => linesOf(key).filter((line) => lines.includes(line)).length;
  const heir = keys.filter((key) => !progressOf(key)).sort((a, b) => shared(b) - shared(a))[0];
  const text = progressOf(old)?.text;
  if (heir === undefined || text === undefined || shared(heir) < lines.length / 2) return;
  if (keepProgress(heir, { text, isSolved: false })) forget(page + old);
}

export function progressOf(key: string) {
  return recallJSON<Progress>(page + key);
}

/** Reports whether it was kept. */
export function keepProgress(key: string, progress: Progress | undefined) {
  if (!progress) forget(page + key);
  return !progress || keep(page + key, JSON.stringify(progress));
}
