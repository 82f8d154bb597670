// Measures the built playground beside the npm package swipl-wasm, in one Chromium.
// Each figure is the best of several visits, each with an empty cache.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { launch, User } from "./browser.mjs";

const visits = 3;
const swiFolder = "node_modules/swipl-wasm/dist/swipl";
const source = ["../../shared/originals/jump.pl", "../programs/jump.pl"].find(existsSync) ?? "";
const program = readFileSync(source, "utf8");
const rounds = 10;
const repeated = `forall(between(1, ${rounds}, _), with_output_to(string(_), solve))`;

const { browser, site, close } = await launch({ course: "dist", swi: swiFolder });

const system = await browser.newBrowserCDPSession();

/**
 * Returns the processor time that pages use during some work, in milliseconds.
 * @param {() => Promise<unknown>} work
 */
async function cost(work) {
  const pages = async () =>
    (await system.send("SystemInfo.getProcessInfo")).processInfo.filter((p) => p.type === "renderer");
  const before = new Map((await pages()).map(({ id, cpuTime }) => [id, cpuTime]));
  await work();
  return 1000 * (await pages()).reduce((sum, { id, cpuTime }) => sum + cpuTime - (before.get(id) ?? 0), 0);
}

/** @param {import("playwright-core").Page} page */
async function ours(page) {
  await page.addInitScript((text) => {
    localStorage.setItem("gprolog:/course/:program:jump.pl", text);
    localStorage.setItem("gprolog:/course/:current", "saved:jump.pl");
    window.addEventListener("load", () => document.getElementById("run-answers")?.click());
    new MutationObserver(() => document.querySelector(".answer") && performance.mark("answer")).observe(document, {
      childList: true,
      subtree: true,
    });
  }, program);
  const start = await cost(() => page.goto(`${site}/course/`).then(() => page.waitForSelector(".answer")));
  const first = await page.evaluate(() => performance.getEntriesByName("answer")[0]?.startTime ?? NaN);
  const user = new User(page);
  await user.press("Stop");
  await user.settle();
  await page.fill("#query", repeated);
  // Playwright's own waiting would keep the page busy.
  const run = () =>
    new Promise((resolve) => {
      document.getElementById("run-answers")?.click();
      new MutationObserver(resolve).observe(document.body, { attributes: true });
    }).then(() => document.querySelector(".entry:last-child .answer")?.textContent);
  const total = await cost(async () => assert.equal(await page.evaluate(run), "true."));
  return { first, start, solve: total / rounds };
}

/** @param {import("playwright-core").Page} page */
async function swi(page) {
  // swipl-wasm refuses the no-break spaces of the original.
  const body = `<script src="swipl-web.js"></script><script>
    window.first = SWIPL({ arguments: ["-q", "-O"], print() {} }).then(({ FS, prolog }) => {
      FS.writeFile("/jump.pl", ${JSON.stringify(program.replaceAll("\u00a0", " "))});
      window.succeeds = (goal) => { const result = prolog.query(goal).once(); return result.success && !result.error };
      return succeeds("consult('/jump.pl'), solve") && performance.now();
    })</script>`;
  await page.route(`${site}/swi/`, (route) => route.fulfill({ contentType: "text/html; charset=utf-8", body }));
  const start = await cost(() => page.goto(`${site}/swi/`).then(async () => assert(await page.evaluate("first"))));
  const total = await cost(async () => assert(await page.evaluate(`succeeds("${repeated}")`)));
  return { first: Number(await page.evaluate("first")), start, solve: total / rounds };
}

/** @param {string} folder @param {string[]} names */
function megabytes(folder, names) {
  return names.reduce((sum, name) => sum + gzipSync(readFileSync(join(folder, name))).length, 0) / 1e6;
}

const { version } = JSON.parse(readFileSync("node_modules/swipl-wasm/package.json", "utf8"));
const swiFiles = ["swipl-web.js", "swipl-web.wasm", "swipl-web.data"];
const contestants = [
  { name: "gprolog, with its page", visit: ours, size: megabytes("dist", readdirSync("dist")) },
  { name: `swipl-wasm ${version}, \`-O\`, no page`, visit: swi, size: megabytes(swiFolder, swiFiles) },
];
try {
  console.log(
    `\n| ${source.replace(/^(\.\.\/)+/, "")} | gzipped, MB | first answer, ms | its CPU, ms | \`solve\`, CPU ms |`,
  );
  console.log("| --- | --: | --: | --: | --: |");
  for (const { name, visit, size } of contestants) {
    const runs = [];
    for (let i = 0; i < visits; i++) {
      const page = await browser.newPage();
      runs.push(await visit(page));
      await page.close();
    }
    const first = Math.min(...runs.map((run) => run.first));
    const start = Math.min(...runs.map((run) => run.start));
    const solve = Math.min(...runs.map((run) => run.solve));
    console.log(`| ${name} | ${size.toFixed(2)} | ${first.toFixed(0)} | ${start.toFixed(0)} | ${solve.toFixed(0)} |`);
  }
} finally {
  await close();
}
