// Measures the built playground beside the npm package swipl-wasm, in one Chromium.
// Each visit has an empty cache. The puzzle's figures are the best of several.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { launch, User } from "./browser.mjs";

const visits = 3;
const swiFolder = "node_modules/swipl-wasm/dist/swipl";
const source = ["../../shared/originals/jump.pl", "../programs/jump.pl"].find(existsSync) ?? "";
const program = readFileSync(source, "utf8");
const coreFolder = "../../shared/bench/core";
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

/**
 * Opens the playground on a program, and runs a first goal.
 * @param {import("playwright-core").Page} page
 * @param {string} text
 * @param {string} firstGoal
 */
async function ours(page, text, firstGoal) {
  await page.addInitScript(
    ({ text, firstGoal }) => {
      localStorage.setItem("gprolog:/course/:program:jump.pl", text);
      localStorage.setItem("gprolog:/course/:current", "saved:jump.pl");
      window.addEventListener("load", () => {
        /** @type {HTMLInputElement} */ (document.getElementById("query")).value = firstGoal;
        document.getElementById("run-answers")?.click();
      });
      new MutationObserver(() => document.querySelector(".answer") && performance.mark("answer")).observe(document, {
        childList: true,
        subtree: true,
      });
    },
    { text, firstGoal },
  );
  const start = await cost(() => page.goto(`${site}/course/`).then(() => page.waitForSelector(".answer")));
  const first = await page.evaluate(() => performance.getEntriesByName("answer")[0]?.startTime ?? NaN);
  const user = new User(page);
  if (await page.getByRole("button", { name: "Stop", exact: true }).isEnabled()) await user.press("Stop");
  await user.settle();
  // Playwright's own waiting would keep the page busy.
  const run = () =>
    new Promise((resolve) => {
      document.getElementById("run-answers")?.click();
      new MutationObserver(resolve).observe(document.body, { attributes: true });
    }).then(() => document.querySelector(".entry:last-child .answer")?.textContent);
  /** @param {string} goal */
  const time = async (goal) => {
    await page.fill("#query", goal);
    return cost(async () => assert.equal(await page.evaluate(run), "true."));
  };
  return { first, start, time };
}

/**
 * Starts swipl-wasm on a program, and runs a first goal.
 * @param {import("playwright-core").Page} page
 * @param {string} text
 * @param {string} firstGoal
 */
async function swi(page, text, firstGoal) {
  // swipl-wasm refuses the no-break spaces of the original.
  const body = `<script src="swipl-web.js"></script><script>
    window.first = SWIPL({ arguments: ["-q", "-O"], print() {} }).then(({ FS, prolog }) => {
      FS.writeFile("/jump.pl", ${JSON.stringify(text.replaceAll("\u00a0", " "))});
      window.succeeds = (goal) => { const result = prolog.query(goal).once(); return result.success && !result.error };
      return succeeds("consult('/jump.pl'), ${firstGoal}") && performance.now();
    })</script>`;
  await page.route(`${site}/swi/`, (route) => route.fulfill({ contentType: "text/html; charset=utf-8", body }));
  const start = await cost(() => page.goto(`${site}/swi/`).then(async () => assert(await page.evaluate("first"))));
  /** @param {string} goal */
  const time = (goal) => cost(async () => assert(await page.evaluate(`succeeds(${JSON.stringify(goal)})`)));
  return { first: Number(await page.evaluate("first")), start, time };
}

/**
 * Returns the least of each figure in several visits.
 * @param {typeof swi} visit
 * @param {{text: string, firstGoal: string, goal: string, visits: number}} work
 */
async function best(visit, { text, firstGoal, goal, visits }) {
  const least = { first: Infinity, start: Infinity, goal: Infinity };
  for (let i = 0; i < visits; i++) {
    const page = await browser.newPage();
    const { first, start, time } = await visit(page, text, firstGoal);
    least.first = Math.min(least.first, first);
    least.start = Math.min(least.start, start);
    least.goal = Math.min(least.goal, await time(goal));
    await page.close();
  }
  return least;
}

/** @param {string} folder @param {string[]} names */
function megabytes(folder, names) {
  return names.reduce((sum, name) => sum + gzipSync(readFileSync(join(folder, name))).length, 0) / 1e6;
}

const { version } = JSON.parse(readFileSync("node_modules/swipl-wasm/package.json", "utf8"));
const swiFiles = ["swipl-web.js", "swipl-web.wasm", "swipl-web.data"];
// The playground does not fetch the files of runnable notes.
const firstAnswerFiles = readdirSync("dist").filter((name) => !/^(cells|embed|tutorial)\./.test(name));
const contestants = [
  { name: "gprolog, with its page", visit: ours, size: megabytes("dist", firstAnswerFiles) },
  { name: `swipl-wasm ${version}, \`-O\`, no page`, visit: swi, size: megabytes(swiFolder, swiFiles) },
];

async function puzzleTable() {
  console.log(
    `\n| ${source.replace(/^(\.\.\/)+/, "")} | gzipped, MB | first answer, ms | its CPU, ms | \`solve\`, CPU ms |`,
  );
  console.log("| --- | --: | --: | --: | --: |");
  for (const { name, visit, size } of contestants) {
    const { first, start, goal } = await best(visit, { text: program, firstGoal: "solve", goal: repeated, visits });
    console.log(`| ${name} | ${size.toFixed(2)} | ${[first, start, goal / rounds].map(Math.round).join(" | ")} |`);
  }
}

async function coreTable() {
  console.log("\n| core | gprolog, CPU ms | swipl-wasm, CPU ms | × |\n| --- | --: | --: | --: |");
  const names = readdirSync(coreFolder).flatMap((name) => (name.endsWith(".pl") ? basename(name, ".pl") : []));
  let logarithms = 0;
  for (const name of names) {
    const text = readFileSync(join(coreFolder, `${name}.pl`), "utf8");
    const expected = JSON.stringify(readFileSync(join(coreFolder, `${name}.out`), "utf8"));
    const goal = `\\+ \\+ (with_output_to(string(_Out), main), _Out == ${expected})`;
    const work = { text, firstGoal: "true", goal, visits: 1 };
    const [our, their] = [(await best(ours, work)).goal, (await best(swi, work)).goal];
    console.log(`| ${name} | ${Math.round(our)} | ${Math.round(their)} | ${(their / our).toFixed(2)} |`);
    logarithms += Math.log(their / our);
  }
  console.log(`| **geometric mean** |  |  | **${Math.exp(logarithms / names.length).toFixed(2)}** |`);
}

try {
  await puzzleTable();
  if (existsSync(coreFolder)) await coreTable();
} finally {
  await close();
}
