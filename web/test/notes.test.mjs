// Code blocks as cells.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { User } from "./browser.mjs";
import { folder, lecture, publish, script } from "./lecture.mjs";
import { home, site, visit } from "./visit.mjs";

publish("lecture", lecture);
const atLecture = { start: `${site}/notes/lecture.html` };

/** @param {import("playwright-core").Page} page @param {number} index */
function cell(page, index) {
  return new User(page, page.locator("prolog-cell").nth(index));
}

/** Presses the Run of a cell's first query. @param {User} user */
async function run(user) {
  await user.root.locator(".run").first().click();
  return user.settle();
}

visit(
  "cells build on one another as in gprolog test",
  async (_, page) => {
    assert.equal(await run(cell(page, 3)), "Cs = [blue],\nS = once.");
    assert.equal(await page.locator("prolog-cell").count(), 6);
    const colours = cell(page, 2);
    assert.equal(await run(colours), "C = red,\nWho = ann ;");
    await colours.press("Next");
    assert.match(await colours.settle(), /C = green,\nWho = ann\.$/);
    await colours.press("Proof");
    await colours.root
      .locator(".step .label", { hasText: /^likes/ })
      .first()
      .click();
    assert.equal(await cell(page, 0).root.locator(".cm-activeLine").innerText(), "likes(ann, tea).");
    await cell(page, 0).write("likes(bob, tea).\n");
    await colours.root.getByText("The program has changed").waitFor();
    assert.equal(await run(colours), "C = red,\nWho = bob ;");

    const looping = cell(page, 5);
    await looping.root.locator(".run").click();
    await looping.entry.locator(".output").waitFor();
    await looping.press("Stop");
    assert.match(await looping.settle(), /Stopped while running loop/);
    assert.equal(await looping.ask("findall(S, seen(S), All)."), "All = [once].");
    assert.equal(page.workers().length, 1);
  },
  atLecture,
);

visit(
  "an exercise is checked, kept and reset",
  async (_, page) => {
    const exercise = cell(page, 4);
    await exercise.press("Check");
    assert.match(await exercise.settle(), /N = -2.*suspect.*N is M - 1.*1 of 2 passed/s);
    await exercise.write("size(L, N) :- length(L, N).");
    await exercise.press("Check");
    assert.equal(await exercise.settle(), "2 of 2 passed.");
    await page.reload();
    await exercise.root.getByText("Solved").waitFor();

    publish("lecture", `\`\`\`prolog\nnew.\n\`\`\`\n\n${lecture.replace("[a, b]", "[x, y]")}`);
    await page.reload();
    const moved = cell(page, 5);
    await moved.editor.getByText("length").waitFor();
    await moved.press("Reset");
    await page.reload();
    await moved.editor.getByText("[x, y]").waitFor();
    publish("lecture", lecture);
  },
  atLecture,
);

visit(
  "an exercise's clauses may stand below its queries, and its messages suit a page",
  async (_, page) => {
    const exercise = cell(page, 4);
    await exercise.write("size([], 0).\n?- size([a], N).\nN = 1.\nsize([_|T], N) :- size(T, M), N is M + 1.");
    await exercise.press("Check");
    assert.equal(await exercise.settle(), "3 of 3 passed.");
    await exercise.write("size(L, N) :- length(L, N)");
    await exercise.press("Check");
    assert.doesNotMatch(await exercise.settle(), /suspect/);
    await page.setViewportSize({ width: 260, height: 600 });
    const excerpt = exercise.entry.locator(".excerpt").first();
    const tops = await excerpt.evaluate((span) => [...span.getClientRects()].map(({ top }) => top));
    assert.equal(new Set(tops).size, 2, "the mark stays under its place");
    assert.match(await exercise.ask("[week1]."), /only libraries and the bundled programs/);
    assert.match(await exercise.ask("ls."), /a page has no files/);
    assert.doesNotMatch(await exercise.ask("help."), /\[file\]|Ctrl-D/);
  },
  atLecture,
);

visit(
  "cells and page keep their own styles, and what was stored opens",
  async (_, page) => {
    const stored = JSON.parse(readFileSync("test/stored/notes-1.json", "utf8"));
    await page.evaluate((items) => void Object.assign(localStorage, items), stored);
    await page.reload();
    await cell(page, 0).editor.getByText("zoë").waitFor();
    const spacing = (/** @type {Element} */ element) => getComputedStyle(element).letterSpacing;
    assert.equal(await page.locator(".cm-line").first().evaluate(spacing), "normal");
    assert.equal(await page.locator("pre.python").evaluate(spacing), "3px");
    assert.equal(await page.evaluate(() => document.styleSheets.length + document.adoptedStyleSheets.length), 2);
  },
  atLecture,
);

visit(
  "30 cells download little before the first Run",
  async (_, page) => {
    publish("long", lecture.repeat(5));
    await page.goto(`${site}/notes/long.html`);
    await cell(page, 29).editor.waitFor();
    const sizes = await page.evaluate(() => performance.getEntries().map((entry) => entry.toJSON().transferSize ?? 0));
    assert.ok(sizes.reduce((sum, size) => sum + size) < 300_000);
    assert.equal(page.workers().length, 0);
  },
  atLecture,
);

visit(
  "the markup of Jekyll and MkDocs is known",
  async (_, page) => {
    const blocks = [
      '<div class="language-prolog highlighter-rouge"><div class="highlight"><pre class="highlight"><code>a(1).\n</code></pre></div></div>',
      '<figure class="highlight"><pre><code class="language-prolog"><table class="rouge-table"><tr><td class="gutter"><pre class="lineno">1\n</pre></td><td class="code"><pre>b(2).\n</pre></td></tr></table></code></pre></figure>',
      '<pre><code class="language-prolog">c(3).\n</code></pre>',
      '<div class="language-prolog highlight"><span class="filename">d.pl</span><table class="highlighttable"><tr><td class="linenos"><pre>1</pre></td><td class="code"><div><pre><span></span><code>d(4).\n</code></pre></div></td></tr></table></div>',
      "<pre><code>?- a(A), b(B), c(C), d(D).\n</code></pre>",
    ];
    writeFileSync(
      join(folder, "others.html"),
      `<!doctype html><link rel="icon" href="data:,">${script}${blocks.join("")}`,
    );
    await page.goto(`${site}/notes/others.html`);
    assert.equal(await run(cell(page, 4)), "A = 1,\nB = 2,\nC = 3,\nD = 4.");
    assert.equal(await page.locator(".filename").innerText(), "d.pl");
  },
  atLecture,
);

visit(
  "the tutorial runs to its end, and has exercises",
  async (_, page) => {
    const last = cell(page, -1);
    await last.press("Check");
    assert.match(await last.settle(), /\d of \d passed/);
    const pegs = new User(page, page.locator("prolog-cell", { hasText: "draw_solution" }));
    await pegs.root.locator(".run").last().click();
    assert.match(await pegs.settle(), /x x x x x.*true\.$/s);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  },
  { start: `${home}tutorial.html`, viewport: { width: 360, height: 740 } },
);
