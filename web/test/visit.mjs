// Tests of the built folder, in one Chromium. Each also fails on an error in the page,
// and on any request that leaves the site.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, stretchLongTimers, User } from "./browser.mjs";
import { folder } from "./lecture.mjs";

const launched = await launch({ course: "dist", notes: folder });
export const { site } = launched;
export const home = `${site}/course/`;
after(launched.close);

/**
 * @param {string} name
 * @param {(user: User, page: import("playwright-core").Page) => Promise<void>} body
 * @param {import("playwright-core").BrowserContextOptions & {start?: string}} options
 */
export function visit(name, body, { start = home, ...options } = {}) {
  test(name, async () => {
    const context = await launched.browser.newContext(options);
    context.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 90_000));
    await context.addInitScript(stretchLongTimers);
    /** @type {string[]} */
    const faults = [];
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on(
      "request",
      (request) => /^(blob|data):/.test(request.url()) || request.url().startsWith(site) || faults.push(request.url()),
    );
    try {
      const page = await context.newPage();
      await page.goto(start);
      await body(new User(page), page);
    } finally {
      await context.close();
      assert.deepEqual(faults, []);
    }
  });
}
