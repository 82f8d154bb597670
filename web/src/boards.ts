// Finds the boards of the two bundled puzzles in an answer or in output, and draws
// them. It reads text, so it also serves a student's own version of either program.

import { html, svg } from "./dom.ts";

/** More boards than this in one text are left as text. */
const mostBoards = 200;

const pegs = /board\([xo](,[xo]){14}\)|\[\[[xo]\](,\[[xo](,[xo]){1,4}\]){4}\]/;
const squares = /\[\d+[:/-]\d+(,\d+[:/-]\d+){3,31}\]/;
const rowsOnly = /\[\d+(,\d+){3,31}\]/;
const anyBoard = new RegExp([pegs, squares, rowsOnly].map(({ source }) => source).join("|"), "g");

const commentOrQuoted = /%.*|\/\*[\s\S]*?(?:\*\/|$)|'[^'\n]*'|"[^"\n]*"/g;

/** A queen may be a card, and an attack an illness; the puzzle also compares rows and diagonals. */
export function isAboutQueens(program: string) {
  const code = program.replace(commentOrQuoted, " ");
  const hasInequality = /=\\=|#\\=/.test(code);
  return /queens/i.test(hasInequality ? program : code) || (hasInequality && /queen|attack/i.test(code));
}

/** Lists of numbers are taken for queens only if asked. Returns nothing if there is no board. */
export function drawBoards(text: string, withQueens: boolean): HTMLElement | undefined {
  const boards: (() => SVGElement)[] = [];
  let previous: boolean[] = [];
  for (const [found] of text.replaceAll(" ", "").matchAll(anyBoard)) {
    if (pegs.test(found)) {
      const holes = [...found.replace(/^board|[^xo]/g, "")].map((content) => content === "x");
      if (holes.length === 15) boards.push(drawPegs.bind(null, holes, previous));
      previous = holes;
    } else if (withQueens) {
      const rows = queenRows(found);
      if (rows) boards.push(() => drawQueens(rows));
    }
  }
  if (boards.length === 0) return undefined;
  const all = html("div", { class: "boards" }, ...boards.slice(0, mostBoards).map((draw) => draw()));
  if (boards.length > mostBoards) all.append(html("p", { class: "note" }, `Only ${mostBoards} boards are drawn.`));
  return all;
}

/** Returns the row of the queen in each column, if the list is a full board. */
function queenRows(list: string): number[] | undefined {
  const items = list.slice(1, -1).split(",");
  const rows = items.map(() => 0);
  items.forEach((item, index) => {
    const [row = 0, column = index + 1] = item.split(/\D/).map(Number).reverse();
    if (column >= 1 && column <= items.length && row <= items.length) rows[column - 1] = row;
  });
  const isSolved = rows.every((row, i) => rows.slice(0, i).every((r, j) => r !== row && Math.abs(r - row) !== i - j));
  return !rows.includes(0) && (isSolved || squares.test(list)) ? rows : undefined;
}

const crown = "M.22 .72L.13 .3L.34 .48L.5 .18L.66 .48L.87 .3L.78 .72ZM.22 .77H.78V.85H.22Z";

function drawQueens(rows: number[]) {
  const size = rows.length;
  const dark = rows.flatMap((_, x) => rows.map((_, y) => ((x + y + size) % 2 ? `M${x} ${y}h1v1h-1z` : "")));
  return svg(
    "svg",
    { class: "queens", viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": `Queens in rows ${rows.join(", ")}` },
    svg("path", { class: "dark", d: dark.join("") }),
    ...rows.map((row, x) => svg("path", { class: "queen", d: crown, transform: `translate(${x} ${size - row})` })),
  );
}

function drawPegs(holes: boolean[], previous: boolean[]) {
  const label = `Pegs in holes ${holes.flatMap((hasPeg, i) => (hasPeg ? [i + 1] : [])).join(", ")}`;
  const board = svg(
    "svg",
    { class: "pegs", viewBox: "-34 -13 68 58", role: "img", "aria-label": label },
    svg("path", { d: "M0 -5L26 38H-26Z" }),
  );
  const isOneJump = holes.filter((hasPeg, i) => hasPeg !== previous[i]).length === 3;
  for (let row = 0, i = 0; row < 5; row++) {
    for (let place = 0; place <= row; place++, i++) {
      const kind = !holes[i] ? "hole" : isOneJump && !previous[i] ? "peg landed" : "peg";
      board.append(svg("circle", { class: kind, cx: 11 * place - 5.5 * row, cy: 9 * row, r: holes[i] ? 4 : 2 }));
    }
  }
  return board;
}
