// Finds a page's code blocks, in the markup of pandoc, Jekyll and MkDocs. Those that
// count are the ones that internal/harness/blocks.go takes from the Markdown.

import type { Block } from "./messages.ts";

/** The start of a line that has a query; promptAt in internal/harness/transcripts.go is the judge. */
export const prompt = /^[ \t\u00a0%*]*(\[trace\] *)?(\[debug\] *)?\d* ?\?-/;

const wrappers = "div.sourceCode, div.highlight, figure.highlight, .codehilite";
const lineNumbers = ".linenos, .lineno, .gutter, .rouge-gutter";

export interface CodeBlock extends Block {
  /** All that the converter made of the block. */
  frame: Element;
}

function read(pre: HTMLElement): CodeBlock[] {
  const frame = pre.closest(".highlighter-rouge") ?? pre.closest(wrappers) ?? pre;
  const copy = pre.cloneNode(true) as HTMLElement;
  for (const extra of copy.querySelectorAll(`${lineNumbers}, button`)) extra.remove();
  const text = copy.textContent.replace(/\r\n?/g, "\n").replace(/\n$/, "");
  const words = [frame, pre, pre.querySelector("code"), pre.closest("code")]
    .flatMap((element) => [...(element?.classList ?? [])])
    .map((name) => name.toLowerCase().replace(/^lang(uage)?-/, ""));
  const first = text.trimStart().split("\n")[0]?.trim() ?? "";
  const isMarked = (mark: string) => words.includes(mark) || first === `% ${mark}`;
  const isProgram = words.includes("prolog") || words.includes("pl");
  if (isMarked("ignore") || !(isProgram || prompt.test(first))) return [];
  return [{ frame, text, isProgram, isExercise: isMarked("exercise") }];
}

export function codeBlocks(): CodeBlock[] {
  const all = [...document.querySelectorAll("pre")];
  return all.filter((pre) => !pre.querySelector("pre") && !pre.closest(lineNumbers)).flatMap(read);
}
