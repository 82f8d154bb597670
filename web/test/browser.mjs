// A static host on loopback that sends no special headers, and a Chromium to visit it.

import { accessSync, constants, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { chromium } from "playwright-core";

function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) => folders.map((f) => join(f, name)));
  for (const path of paths) {
    try {
      accessSync(path, constants.X_OK);
      return path;
    } catch {}
  }
  throw new Error("Chromium is not on PATH. Install it, or set CHROMIUM to its path.");
}

/**
 * Serves each folder under its name, so that no page is at the site's root.
 * @param {Record<string, string>} folders
 */
export async function launch(folders = { course: "dist" }) {
  /** @type {Record<string, string>} */
  const types = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
  };
  const server = createServer((request, response) => {
    const [, folder = "", name] = new URL(request.url ?? "", "http://localhost").pathname.split("/");
    const file = name || "index.html";
    try {
      const content = readFileSync(join(folders[folder] ?? "missing", file));
      response.writeHead(200, { "Content-Type": types[extname(file)] ?? "application/octet-stream" }).end(content);
    } catch {
      response.writeHead(404).end();
    }
  });
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? findChromium(),
    args: ["--disable-gpu", "--disable-quic"],
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const close = async () => {
    await browser.close();
    server.close();
  };
  return { browser, site: `http://127.0.0.1:${port}`, close };
}

/** The playground, as a user works it. */
export class User {
  /** @param {import("playwright-core").Page} page */
  constructor(page) {
    this.page = page;
    this.entry = page.locator(".entry").last();
    this.editor = page.locator(".cm-content");
  }

  /** @param {string} name */
  press(name) {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  /** @param {string} value */
  choose(value) {
    return this.page.selectOption("#programs", value);
  }

  /** @param {string} text */
  async write(text) {
    await this.editor.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(text);
  }

  /** @param {string} query */
  async start(query, button = "Run") {
    await this.page.fill("#query", query);
    await this.press(button);
  }

  /** Waits until Prolog wants something or is done, and returns what the query has shown. */
  async settle() {
    await this.page.waitForSelector('body:not([data-state="running"])');
    return (await this.entry.locator("> div").innerText()).trim();
  }

  /** @param {string} query */
  async ask(query, button = "Run") {
    await this.start(query, button);
    return this.settle();
  }
}
