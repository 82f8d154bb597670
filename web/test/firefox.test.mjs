// The main paths in Firefox. Playwright drives only its own build of that, so this is Puppeteer.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";
import { findBrowser, serve, stretchLongTimers } from "./browser.mjs";
import { folder, lecture, publish } from "./lecture.mjs";

const timeout = 120_000;
const executablePath = findBrowser("FIREFOX", ["firefox-esr", "firefox"]);
const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout });
const { server, site } = await serve({ course: "dist", notes: folder });
after(async () => {
  await browser.close();
  server.close();
});

const page = await browser.newPage();
page.setDefaultTimeout(timeout);
await page.evaluateOnNewDocument(stretchLongTimers);
await page.setViewport({ width: 1200, height: 800 });

/** @param {string} selector */
async function click(selector) {
  await (await page.waitForSelector(selector, { visible: true }))?.click();
}

/** Waits until an element has some text. @param {string} selector @param {string} text */
async function see(selector, text) {
  const element = await page.waitForSelector(selector);
  await page.waitForFunction((element, text) => element?.textContent.includes(text), { polling: 100 }, element, text);
}

/** @param {string} selector @param {string} text */
async function retype(selector, text) {
  await click(selector);
  await page.keyboard.down("Control");
  await page.keyboard.press("a");
  await page.keyboard.up("Control");
  await page.keyboard.type(text);
}

test("Firefox: the playground answers, reads, stops, draws, shares and keeps", async () => {
  await page.goto(`${site}/course/`);
  await retype(".cm-content", "p(1). p(2). loop :- loop.");
  await retype("#query", "p(X).\n");
  await see("#transcript", "X = 1 ;");
  await page.waitForSelector('[data-state="more"]');
  await page.keyboard.type(";");
  await see("#transcript", "X = 2.");
  await click("#run-tree");
  await see("#canvas", "X = 2");
  await page.waitForSelector('[data-state="idle"]');
  await retype("#query", "read(X), write(got(X)), loop.\n");
  await page.waitForSelector('[data-state="reading"]');
  await page.keyboard.type("it.\n");
  await see("#transcript", "got(it)");
  await click("#stop");
  await see("#transcript", "Stopped while running loop");
  await page.reload();
  await see(".cm-content", "p(2)");
  await click("#share");
  await page.waitForSelector("#sharing[open]");
  await page.goto(await page.$eval("input#link", ({ value }) => value));
  await see("#origin", "From a link");
});

test("Firefox: cells run, and an exercise is checked", async () => {
  publish("lecture", lecture);
  await page.goto(`${site}/notes/lecture.html`);
  const [colours, exercise] = ["prolog-cell:nth-of-type(3) >>>", "prolog-cell:nth-of-type(5) >>>"];
  await click(`${colours} .run`);
  await click(`${colours} #next[aria-disabled="false"]`);
  await see(`${colours} #transcript`, "C = green");
  await retype(`${exercise} .cm-content`, "size(L, N) :- length(L, N).");
  await click(`${exercise} .bar button:last-child`);
  await see(`${exercise} #transcript`, "2 of 2 passed");
  assert.equal(await page.$eval(`${exercise} .bar span`, ({ textContent }) => textContent), "✓ Solved · Edited");
});
