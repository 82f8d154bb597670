// A static host on loopback that sends no special headers, and a Chromium to visit it.

import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { chromium } from "playwright-core";

/**
 * Returns the path of a browser: the one that a variable of the environment gives, or the first on PATH.
 * @param {string} variable
 * @param {string[]} names
 */
export function findBrowser(variable, names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const path = process.env[variable] ?? names.flatMap((name) => folders.map((f) => join(f, name))).find(existsSync);
  if (!path) throw new Error(`${names[0]} is not on PATH. Install it, or set ${variable} to its path.`);
  return path;
}

/**
 * Serves each folder under its name, so that no page is at the site's root.
 * @param {Record<string, string>} folders
 */
export async function serve(folders) {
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
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { server, site: `http://127.0.0.1:${port}` };
}

/** @param {Record<string, string>} folders */
export async function launch(folders = { course: "dist" }) {
  const browser = await chromium.launch({
    executablePath: findBrowser("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]),
    args: ["--disable-gpu", "--disable-quic"],
  });
  const { server, site } = await serve(folders);
  const close = async () => {
    await browser.close();
    server.close();
  };
  return { browser, site, close };
}

/** Runs in each page. It stretches the wait for Stop, so that a slow machine does not have Prolog restarted. */
export function stretchLongTimers() {
  const { setTimeout } = window;
  /** @param {TimerHandler} action */
  const stretched = (action, ms = 0, /** @type {unknown[]} */ ...rest) =>
    setTimeout(action, ms > 1000 ? 10 * ms : ms, ...rest);
  Object.assign(window, { setTimeout: stretched });
}

/** The playground, or one cell of some notes, as a user works it. */
export class User {
  /** @param {import("playwright-core").Page} page */
  constructor(page, root = page.locator("body")) {
    this.page = page;
    this.root = root;
    this.entry = root.locator(".entry").last();
    this.editor = root.locator(".cm-content");
  }

  /** @param {string} name */
  press(name) {
    return this.root.getByRole("button", { name, exact: true }).last().click();
  }

  async text() {
    return (await this.editor.locator(".cm-line").allTextContents()).join("\n");
  }

  /** @param {string} name @param {Buffer | string} content */
  open(name, content) {
    return this.page.setInputFiles("#file", { name, mimeType: "text/plain", buffer: Buffer.from(content) });
  }

  /** Returns the file that a button saves. */
  async save(button = "Save") {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    return readFileSync(await download.path());
  }

  async newTab(address = this.page.url()) {
    const other = new User(await this.page.context().newPage());
    await other.page.goto(address);
    await other.editor.first().waitFor();
    return other;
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
    await this.root.locator("#query").fill(query);
    await this.press(button);
  }

  /** Waits until Prolog wants something or is done, and returns what the query has shown. */
  async settle() {
    await this.root.locator('#transcript[aria-busy="false"]').waitFor({ state: "attached" });
    return (await this.entry.locator("> div").innerText()).trim();
  }

  /** @param {string} query */
  async ask(query, button = "Run") {
    await this.start(query, button);
    return this.settle();
  }
}
