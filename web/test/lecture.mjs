// Makes pages of notes with pandoc, in a folder that is served beside the playground's.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const script = '<script type="module" src="../course/embed.js"></script>';
export const lecture = readFileSync("test/lecture.md", "utf8");
export const folder = mkdtempSync(join(tmpdir(), "notes"));
process.on("exit", () => rmSync(folder, { recursive: true }));

/** @param {string} name @param {string} markdown */
export function publish(name, markdown) {
  const options = [
    "--standalone",
    "--metadata=pagetitle:Notes",
    '--variable=header-includes:<link rel="icon" href="data:,">',
  ];
  writeFileSync(join(folder, `${name}.html`), execFileSync("pandoc", options, { input: `${markdown}\n${script}\n` }));
}
