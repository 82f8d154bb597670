// Turns the code blocks of a page into cells. They are one program, whose lines are
// numbered from the first cell to the last, and they share one Prolog.

import { Cell, type Notes } from "./cell.ts";
import { codeBlocks } from "./code-blocks.ts";
import { handOnEdits, keysOf } from "./progress.ts";
import { Prolog } from "./prolog.ts";
import { watchOtherTabs } from "./storage.ts";

/** The folder is the one that has the engine. */
export function startNotes(folder: string) {
  const cells: Cell[] = [];
  const cellAt = (line: number) => cells.find(({ editor }) => line <= editor.lastLine);
  const renumber = () => {
    for (const [i, { editor }] of cells.entries()) editor.numberAfter(cells[i - 1]?.editor.lastLine ?? 0);
  };
  const notes: Notes = {
    prolog: new Prolog(folder),
    programUpTo: (cell) => ({
      name: "notes",
      blocks: cells.slice(0, cells.indexOf(cell) + 1).map(({ block }) => block),
    }),
    changed(cell) {
      renumber();
      for (const later of cells.slice(cells.indexOf(cell))) later.programChanged();
    },
    mark(line) {
      for (const { editor } of cells) editor.unmark();
      if (line) cellAt(line)?.editor.reveal(line);
    },
    goTo(line) {
      notes.mark(line);
      cellAt(line)
        ?.host.shadowRoot?.querySelector(".cm-activeLine, #editor:not(:has(.cm-activeLine))")
        ?.scrollIntoView({ block: "center" });
    },
  };
  const blocks = codeBlocks();
  const keys = keysOf(blocks.map(({ text }) => text));
  handOnEdits(keys);
  cells.push(...blocks.map((block, i) => new Cell(block, keys[i] ?? "", notes)));
  renumber();
  watchOtherTabs(() => {
    for (const cell of cells) cell.follow();
  });
  window.addEventListener("beforeunload", (event) => {
    if (cells.some(({ isKept }) => !isKept)) event.preventDefault();
  });
}
