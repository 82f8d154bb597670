// The main paths through the playground.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { deflateSync, gzipSync } from "node:zlib";
import { User } from "./browser.mjs";
import { home, site, visit } from "./visit.mjs";

visit("the menu has every bundled program, and their queries run", async (user, page) => {
  const names = readdirSync("../programs").filter((name) => name.endsWith(".pl"));
  assert.deepEqual((await page.locator("#programs option").allTextContents()).sort(), names);
  for (const name of names) {
    await user.choose(`example:${name}`);
    await page.waitForSelector('[data-state="idle"]');
    await user.press("Run");
    await user.entry.locator(".answer:not(.false)").waitFor();
  }
  assert.equal(await page.locator(".problem").count(), 0);
});

visit("solve prints its boards and draws them", async (user) => {
  await user.choose("example:jump.pl");
  assert.match(await user.ask("solve."), /\[\[x\],\[o,o\],\[o,o,o\],\[o,o,o,o\],\[o,o,o,o,o\]\]\n\*+\s+true ;$/);
  const boards = user.entry.locator(".pegs");
  assert.equal(await boards.count(), 14);
  assert.equal(await boards.last().getAttribute("aria-label"), "Pegs in holes 1");
});

visit("queens gives one answer, the next, and all", async (user, page) => {
  await user.choose("example:queens.pl");
  assert.equal(await user.ask("template(Q), solution(Q)"), "Q = [1:4, 2:2, 3:7, 4:3, 5:6, 6:8, 7:5, 8:1] ;");
  await user.press("Next");
  assert.match(await user.settle(), /Q = \[1:5, 2:2, 3:4, 4:7, 5:3, 6:8, 7:6, 8:1\] ;$/);
  await page.press("#query", "Enter");
  await user.settle();
  assert.equal(await user.entry.locator(".queens").count(), 3);
  await user.press("All");
  assert.match(await user.settle(), /false\.$/);
  assert.equal(await user.entry.locator(".queens").count(), 92);
});

visit("a mistake is underlined as it is typed, and reported when run", async (user, page) => {
  await user.write("small('😀', X) :- X <= 3.");
  assert.equal(await page.locator(".cm-lintRange-error").innerText(), "<=");
  await page.hover(".cm-lintRange-error");
  assert.match(await page.locator(".cm-diagnostic").innerText(), /=</);
  assert.match(await user.ask("true."), /error\[syntax-operator\].*Go to line 1/s);
  await user.write("small(X) :- X =< 3.");
  await page.locator(".cm-lintRange-error").waitFor({ state: "detached" });
});

visit("Stop ends any loop and keeps the program", async (user, page) => {
  await user.write(":- dynamic seen/1.\nloop :- loop.\nfact(1).");
  await user.start("assertz(seen(it)), write(started), catch(loop, _, loop).");
  await user.entry.locator(".output", { hasText: "started" }).waitFor();
  await user.press("Stop");
  assert.match(await user.settle(), /Stopped while running loop/);
  assert.equal(await user.ask("seen(X), fact(Y)."), "X = it,\nY = 1.");

  for (const query of [
    "repeat, writeln(flood), fail.",
    "write(z), sleep(1000).",
    "write(z), setup_call_cleanup(true, loop, loop).",
  ]) {
    await user.start(query);
    await user.entry.locator(".output").first().waitFor();
    await page.keyboard.press("Escape");
    await user.settle();
    assert.equal(await user.ask("fact(X)."), "X = 1.");
  }

  await user.ask("between(1, inf, X).");
  await user.press("All");
  await page.waitForSelector(".entry:last-child.shortened");
  await user.press("Stop");
  await user.settle();

  await user.write(":- write(loading), repeat, fail.");
  await user.start("true.");
  await user.entry.locator(".output").waitFor();
  await user.press("Stop");
  assert.match(await user.settle(), /Stopped/);
});

visit("deep terms work, and runaway programs get an error", async (user, page) => {
  await user.write(
    "up(N) :- M is N + 1, up(M), up(M).\nnest :- with_output_to(string(_), nest).\nsay :- format('~@', [say]).",
  );
  assert.match(await user.ask("up(0)."), /error\[.*up\(/s);
  for (const goal of ["nest", "say"])
    assert.match(await user.ask(`catch(${goal}, error(E, _), true).`), /E = resource_error/);
  const deep =
    "\\+ \\+ (numlist(1, 100000, L), foldl([X,T,f(T,X)]>>true, L, a, D), term_to_atom(D, A), term_to_atom(E, A), D == E).";
  assert.equal(await user.ask(deep), "true.");
  assert.equal(await user.ask("X is 2**100 + 2**62."), "X = 1267650600232841087515130593280.");
  assert.match(await user.ask("catch(call_with_time_limit(0.1, (repeat, fail)), E, true)."), /time_limit_exceeded/);
  await user.write(
    `deep(${"f(".repeat(50_000)}a${")".repeat(50_000)}).\nlong :- ${"true, ".repeat(20_000)}true.\nbad :- 1 <= 2.`,
  );
  await page.locator(".cm-lintRange-error").waitFor();
  assert.match(await user.ask("deep(_), long."), /\ntrue\.$/);
  assert.match(await user.ask("halt(3)."), /halt\(3\)/);
  assert.match(await user.ask("X = 1."), /\nX = 1\.$/);
});

visit("read/1 waits for input", async (user, page) => {
  await user.ask("write(unfinished).");
  assert.equal(await user.ask("write('Name: '), read(X), read(Y)."), "Name:");
  await page.keyboard.type("ada.\n");
  await user.settle();
  await user.press("End of input");
  assert.match(await user.settle(), /^Name: ada\.\n.*X = ada,\nY = end_of_file\.$/s);
  await user.ask("read(X).");
  await user.press("Stop");
  assert.match(await user.settle(), /Stopped/);
  await user.ask("read(X).");
  await page.keyboard.type("again.\n");
  assert.match(await user.settle(), /X = again\.$/);
});

visit("a search tree steps, folds, zooms and marks its lines", async (user, page) => {
  await user.write("p(X) :- q(X), !.\np(none).\nq('<b>').\nq(two).");
  await user.start("p(X).", "Tree");
  const steps = page.getByRole("treeitem");
  await steps.first().waitFor();
  const count = await steps.count();
  assert.match((await page.locator(".step.success").textContent()) ?? "", /X = '<b>'/);
  assert.equal(await page.locator(".step.pruned").count(), 2);

  await user.press("Forward");
  await user.press("Forward");
  assert.equal(await page.locator(".step.ahead").count(), count - 2);
  await page.press("#canvas", "ArrowRight");
  assert.equal(await page.innerText(".cm-activeLine"), "q('<b>').");
  await user.press("Back");
  assert.equal(await page.innerText(".cm-activeLine"), "p(X) :- q(X), !.");

  await page.locator(".fold").first().click();
  assert.equal(await steps.count(), 1);
  await page.press("#canvas", "Enter");
  assert.equal(await steps.count(), count);
  const width = async () => Number(await page.getAttribute("#canvas svg", "width"));
  const before = await width();
  await user.press("Zoom in");
  assert.ok((await width()) > before);
});

visit("an endless search, a proof and a false are drawn", async (user, page) => {
  await user.write("loop :- loop.\nadult(P) :- age(P, A),\n  A >= 18.\nage(ann, 30).\nage(bob, 7).");
  await user.ask("loop.", "Tree");
  await user.press("Unfold all");
  assert.ok((await page.locator(".step.stopped").count()) > 0);
  await user.ask("adult(ann).", "Proof");
  assert.deepEqual(await page.locator(".step .label").allTextContents(), ["adult(ann)", "age(ann, 30)", "30>=18"]);
  assert.match(await user.ask("adult(bob)."), /^false\./);
  await user.press("Why not?");
  await page.locator(".step.failure .label").first().click();
  assert.match(await page.innerText("#step"), /7 ?>= ?18/);
  assert.equal(await page.innerText(".cm-activeLine"), "  A >= 18.");
  assert.match(await user.ask("adult(cy).", "Proof"), /no (answer|proof)/i);
  await user.ask("adult(cy).", "Why not");
  await page.locator("#caption").getByRole("button", { name: "line 4" }).click();
  assert.equal(await page.innerText(".cm-activeLine"), "age(ann, 30).");
});

visit("the tracer takes its keys from the input field", async (user, page) => {
  assert.match(await user.ask("trace, mother(M, dan)."), /Call: .*mother\(M, dan\)/);
  await page.keyboard.type("s\n");
  assert.match(await user.settle(), /Exit: .*mother\(ada, dan\)/);
});

// What a release has stored must open whole for ever. Each sample is from one format.
for (const sample of readdirSync("test/stored").filter((name) => name.startsWith("playground"))) {
  /** @type {{path: string, localStorage: Record<string, string>, link: Record<"fragment" | "program" | "query", string>, files?: Record<string, string>}} */
  const { path, localStorage: stored, link, files = {} } = JSON.parse(readFileSync(`test/stored/${sample}`, "utf8"));
  const prefix = `gprolog:${path}:`;

  visit(`the programs and queries of ${sample} open`, async (_, page) => {
    await page.waitForSelector('[data-state="idle"]');
    await page.evaluate((items) => void Object.assign(localStorage, items), stored);
    const later = new User(await page.context().newPage());
    await later.page.goto(site + path);
    await later.page.waitForSelector('[data-state="idle"]');
    assert.equal(await later.page.inputValue("#programs"), stored[`${prefix}current`]);
    await later.page.press("#query", "ArrowUp");
    assert.equal(await later.page.inputValue("#query"), stored[`${prefix}queries`]);
    for (const [name, bytes] of Object.entries(files)) {
      await later.choose(`saved:${name}`);
      assert.equal((await later.save()).toString("hex"), bytes);
    }
    for (const [key, text] of Object.entries(stored).filter(([key]) => key.startsWith(`${prefix}program:`))) {
      await later.choose(key.replace(`${prefix}program:`, "saved:"));
      assert.equal(await later.text(), text);
    }
  });

  visit(`the link of ${sample} opens`, async (user, page) => {
    await page.goto(site + path + link.fragment);
    await user.editor.filter({ hasText: link.program.slice(0, link.program.indexOf("\n")) }).waitFor();
    assert.equal(await user.text(), link.program);
    assert.equal(await page.inputValue("#query"), link.query);
  });
}

visit("a link carries the program, runs nothing and overwrites nothing", async (user, page) => {
  const shared = ":- write(ran).\nsays('<img src=x onerror=alert(1)> é😀').";
  await user.write(shared);
  await page.fill("#query", "says(X), write(X).");
  await user.press("Share");
  await page.locator("#link").waitFor();
  const link = await page.inputValue("#link");
  await user.press("Close");
  await user.write("mine(1).");

  const other = new User(await page.context().newPage());
  await other.page.goto(link);
  await other.page.getByText("onerror").waitFor();
  await other.page.waitForSelector("#status:empty", { state: "attached" });
  assert.equal(await other.editor.innerText(), shared);
  assert.equal(await other.page.locator(".entry").count(), 0);
  await other.press("Run");
  assert.match(await other.settle(), /^ran.*<img src=x onerror=alert\(1\)> é😀/s);
  assert.equal(await other.page.locator("main img").count(), 0);
  await other.write("edited(1).");
  assert.equal(await other.page.inputValue("#programs"), "saved:family-2.pl");

  await page.reload();
  assert.equal(await user.editor.innerText(), "mine(1).");
  for (const damaged of [
    link.slice(0, -9),
    `${home}#program=${deflateSync(Buffer.alloc(5 << 20)).toString("base64url")}`,
  ]) {
    await page.goto(damaged);
    await page.getByText("cut short or damaged").waitFor();
    await user.press("Dismiss");
    assert.equal(await user.editor.innerText(), "mine(1).");
  }
});

visit("work survives an example, a second tab and a reload", async (user, page) => {
  await user.write("mine(1).");
  await user.ask("mine(X).");
  const other = await user.newTab();
  await other.write("theirs(1).");
  await user.editor.getByText("theirs").waitFor();
  await user.write("mine(2).");
  await user.choose("example:family.pl");
  await page.reload();
  await user.choose("saved:family.pl");
  assert.equal(await user.editor.innerText(), "theirs(1).");
  await user.choose("saved:family-2.pl");
  assert.equal(await user.editor.innerText(), "mine(2).");
  await page.press("#query", "ArrowUp");
  assert.equal(await page.inputValue("#query"), "mine(X).");
});

visit("the solvers, rationals and tabled negation run, and Stop ends each", async (user) => {
  const chr = ":- use_module(library(chr)).\n:- chr_constraint n/1.\nn(0) <=> true.\nn(N) <=> M is N - 1, n(M).";
  for (const [program = "", query = "", answer, endless] of [
    [chr, "n(5).", "true.", "n(-1)"],
    [":- use_module(library(clpq)).", "{2 * X = 3}.", "X = 3r2.", "between(1, inf, N), {X + Y = N, X - Y = 1}, fail"],
    [":- use_module(library(clpb)).", "sat(X * ~Y).", "X = 1,\nY = 0.", "length(L, 60), sat(+L), labeling(L), fail"],
    ["", "X is 1r3 + 1r6.", "X = 1r2.", "between(1, inf, N), _ is 1 rdiv N + 1r7, fail"],
    [":- table p/0, q/1.\np :- tnot(p).\nq(N) :- between(1, inf, N), tnot(p), fail.", "p.", "undefined.", "q(_)"],
  ]) {
    await user.write(`${program}\n`);
    assert.ok((await user.ask(query)).endsWith(answer ?? "?"), query);
    await user.start(`write(started), ${endless}.`);
    await user.entry.locator(".output").waitFor();
    await user.press("Stop");
    assert.doesNotMatch(await user.settle(), /afresh/);
    assert.equal(await user.entry.locator(".stopped").count(), 1);
    assert.ok((await user.ask(query)).endsWith(answer ?? "?"), query);
  }
});

visit("Check shows the difference and the suspect clause", async (user) => {
  const transcripts = "% ?- size([a, b], N).\n% N = 2.\n% ?- size([], N).\n% N = 0.\nsize([], 0).\n";
  await user.write(`${transcripts}size([_|T], N) :- size(T, M), N is M - 1.`);
  await user.press("Check");
  assert.match(await user.settle(), /N = -2.*suspect.*Go to line 6.*1 of 2 passed/s);
  await user.write(`${transcripts}size([_|T], N) :- size(T, M), N is M + 1.`);
  await user.press("Check");
  assert.equal(await user.settle(), "2 of 2 passed.");
});

visit("a wrong answer and a loop are explained", async (user, page) => {
  await user.write("big(X) :- size(X, N), N > 5.\nsize(ant, 9).\npath(X, Y) :- path(X, Z), size(Z, Y).");
  assert.match(await user.ask("big(X).", "Why wrong"), /Is size\(ant, 9\) right/);
  await user.press("No");
  await page.locator("#caption").getByRole("button", { name: "line 2" }).first().click();
  assert.equal(await page.innerText(".cm-activeLine"), "size(ant, 9).");
  await user.ask("path(a, Y).");
  await user.press("Why does it loop?");
  await page.locator("#picture-tab", { hasText: "Loop" }).waitFor();
  assert.match(await page.innerText("#caption"), /line 3/);
});

visit(
  "a large picture opens folded, is drawn further and is saved whole",
  async (user, page) => {
    await user.write("t(0).\nt(N) :- N > 0, M is N - 1, (t(M) ; t(M)).");
    await user.ask("t(9), X = '<é>'.", "Tree");
    assert.ok((await page.locator(".step").count()) <= 40);
    assert.doesNotMatch(await page.innerText("#caption"), /\(N\)/);
    const steps = async () => Number.parseInt(await page.innerText("#step"), 10);
    const count = await steps();
    const drawing = String(await user.save("Save as SVG"));
    assert.equal(drawing.match(/role="treeitem"/g)?.length, count);
    assert.match(drawing, /<rect[^>]* fill="rgb\(226, 245, 233\)".*font-family=.*&lt;é&gt;/s);
    assert.equal((await user.save("Save as PNG")).toString("latin1", 1, 4), "PNG");
    await user.press("Unfold all");
    assert.equal(await page.locator(".step").count(), count);
    await user.press("Draw further");
    await user.settle();
    assert.ok((await steps()) > 2 * count);
  },
  { colorScheme: "dark" },
);

visit(
  "a phone shows everything within its width",
  async (user, page) => {
    await user.choose("example:jump.pl");
    await user.ask("solve.");
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    await user.press("New");
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  },
  { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true, colorScheme: "dark" },
);

test("the first answer needs at most 4.2 MB", () => {
  const needed = ["index.html", "style.css", "icon.svg", "page.js", "worker.js", "engine.bin", "loop.bin"];
  const size = needed.reduce((sum, name) => sum + gzipSync(readFileSync(`dist/${name}`)).length, 0);
  assert.ok(size <= 4_200_000, `it needs ${size} bytes`);
});
