// No work is lost, and no file changes by being opened and saved.

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { User } from "./browser.mjs";
import { publish } from "./lecture.mjs";
import { home, site, visit } from "./visit.mjs";

function fillStorage() {
  for (let size = 1 << 22; size > 0; size >>= 1) {
    try {
      localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
    } catch {}
  }
}

/** Makes a page that has one exercise. @param {string} clause */
function setExercise(clause) {
  publish("exercise", `~~~prolog\n% exercise\n${clause}\n~~~\n`);
}

visit("a tab follows another, and keeps what was typed in it", async (user, page) => {
  await user.write("old(1).");
  const other = await user.newTab();
  await user.write("new(1).");
  await other.editor.getByText("new").waitFor();
  assert.equal(String(await other.save()), "new(1).");
  other.page.on("dialog", (dialog) => dialog.accept());
  await other.press("Delete");
  await page.getByText("kept again").waitFor();
  await page.reload();
  await user.editor.getByText("new").waitFor();

  await other.choose("saved:family.pl");
  await other.press("Delete");
  await page.locator("#origin", { hasText: "Not kept" }).waitFor();
});

visit("with storage full the label says so, until there is room", async (user, page) => {
  await user.write("a.");
  await page.evaluate(fillStorage);
  page.once("dialog", (dialog) => dialog.accept("other"));
  await user.press("Rename");
  assert.match(await page.innerText("#notice"), /no room to rename/);
  assert.equal(await page.innerText("#origin"), "Kept in this browser");
  await user.write("something(longer).");
  assert.equal(await page.innerText("#origin"), "Not kept");
  await user.choose("example:jump.pl"); // the question is answered with no
  assert.equal(await user.text(), "something(longer).");
  await page.evaluate(() => localStorage.removeItem("filler"));
  await user.write("b.");
  assert.equal(await page.innerText("#origin"), "Kept in this browser");
  assert.equal(await page.inputValue("#programs"), "saved:family.pl");
  assert.equal(await page.innerText("#notice"), "");
});

visit("a cell follows other tabs, keeps its edit to itself, and says when it cannot", async (_, page) => {
  setExercise("first(_).");
  await page.goto(`${site}/notes/exercise.html`);
  const cell = new User(page, page.locator("prolog-cell"));
  const other = await cell.newTab();
  await cell.write("first(mine).");
  await other.editor.getByText("mine").waitFor();
  await other.page.close();

  setExercise("second(_).");
  await page.reload();
  await cell.editor.waitFor();
  assert.equal(await cell.text(), "% exercise\nsecond(_).");
  setExercise("first(_).");
  await page.reload();
  await cell.editor.getByText("mine").waitFor();

  await page.evaluate(fillStorage);
  await cell.write("first(something(longer)).");
  await cell.root.getByText("cannot keep your work").waitFor();
});

visit("a program from a link outlasts the choice of another, and can be renamed", async (user, page) => {
  await page.goto(`${home}#name=edges.pl&query=&program=eJxLTUlP1UjUUUjS1ONKBbGTdBSSgWwAV2UGXQ`);
  await user.editor.getByText("edge").first().waitFor();
  await user.choose("example:jump.pl");
  await user.choose("saved:edges.pl");
  page.once("dialog", (dialog) => dialog.accept("graph"));
  await user.press("Rename");
  const names = page.locator('[label="Your programs"] option');
  assert.deepEqual(await names.allTextContents(), ["graph.pl"]);
  await page.reload();
  await user.editor.getByText("edge").first().waitFor();
  assert.deepEqual(await names.allTextContents(), ["graph.pl"]);
});

visit("a file is read as the command line reads it, and saved as it came", async (user, page) => {
  for (const [i, [bytes, answer]] of /** @type {const} */ ([
    [Buffer.from("\ufeffa(café).\r\nb.\r\n"), "café"],
    [Buffer.from("a(mixed).\r\nb.\nc.\r"), "mixed"],
    [Buffer.from("\ufeff:- encoding(iso_latin_1).\r\na(thé).\r\n", "utf16le"), "thé"],
    [Buffer.from(":- encoding(iso_latin_1).\na(für).\n", "latin1"), "für"],
    [Buffer.from(":- encoding('Shift_JIS').\na('\x93\xfa').\n", "latin1"), "日"],
  ]).entries()) {
    await user.open(`${i}.pl`, bytes);
    await user.editor.getByText(answer).waitFor();
    assert.equal(await user.ask("a(X)."), `X = ${answer}.`);
    assert.deepEqual(await user.save(), bytes);
  }
  await user.choose("saved:0.pl");
  await user.write("c.\nd.\ne.\n");
  assert.equal(String(await user.save()), "\ufeffc.\r\nd.\r\ne.\r\n");
  await user.open("latin.pl", Buffer.from("a.\na(für).", "latin1"));
  await page.getByText("line 2 is not UTF-8").waitFor();
  await user.choose("saved:3.pl");
  assert.equal(await page.innerText("#notice"), "");
  await user.write(":- encoding(iso_latin_1).\na(λ).");
  await user.press("Save");
  await page.getByText("has no λ").waitFor();
});

visit("a file keeps its name, and a dropped one is opened", async (user, page) => {
  await user.open("lab-1.pl", "first.");
  await user.editor.getByText("first").waitFor();
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["second."], "lab-1.pl"));
    return transfer;
  });
  await user.editor.dispatchEvent("drop", { dataTransfer });
  await user.editor.getByText("second").waitFor();
  assert.equal(await page.inputValue("#programs"), "saved:lab-1-2.pl");
  await user.open("lab-1.pl", "first.");
  await user.editor.getByText("first").waitFor();
  assert.equal(await page.inputValue("#programs"), "saved:lab-1.pl");
  assert.equal(await user.text(), "first.");
});

visit("trouble with a link is told", async (user, page) => {
  await page.goto(`${home}#name=lab.pl&query=a%28X`);
  await page.getByText("cut short or damaged").waitFor();
  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("refused"));
  });
  await user.press("Share");
  await user.press("Copy");
  await page.getByText("refused the clipboard").waitFor();
  await user.press("Close");
  await user.open("large.pl", `% large\n${randomBytes(900_000).toString("base64").replace(/.{70}/g, "% $&\n")}`);
  await user.editor.getByText("% large").waitFor();
  await user.press("Share");
  await page.getByText("too large for a link").waitFor();
});
