// Shows the drawing that tree/2 makes of a query's search.

import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import * as vscode from "vscode";
import type { Target } from "./commands.ts";
import { run } from "./program.ts";

let lastQuery = "";
let panel: vscode.WebviewPanel | undefined;

/** Proposes the selection, a query on the cursor's line, or the last query. */
function proposedQuery({ document, selection }: vscode.TextEditor): string {
  return document.getText(selection) || document.lineAt(selection.active).text.split("?-")[1]?.trim() || lastQuery;
}

export async function showTree({ program, file, editor }: Target): Promise<void> {
  const typed = await vscode.window.showInputBox({
    title: "Search tree",
    prompt: "The query to draw.",
    placeHolder: "member(X, [a, b])",
    value: proposedQuery(editor),
  });
  const query = typed?.replace(/^\s*\?-|\.\s*$/g, "").trim();
  if (!query) return;
  lastQuery = query;
  const folder = await mkdtemp(join(tmpdir(), "gprolog-"));
  try {
    const picture = join(folder, "tree.svg");
    // The query has a line of its own, so a message about it shows nothing else.
    const goal = `tree((\n${query}\n), [file('${picture.replace(/['\\]/g, "\\$&")}')])`;
    const { text } = await vscode.window.withProgress(
      { location: vscode.ProgressLocation.Window, title: "Searching" },
      () => run(program, ["-q", "-l", file, "-g", goal, "-t", "halt"], dirname(file)),
    );
    show(query, await readFile(picture, "base64").catch(() => undefined), text);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

function asText(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function show(query: string, picture: string | undefined, messages: string): void {
  if (!panel) {
    panel = vscode.window.createWebviewPanel("gprolog.tree", "Search tree", {
      viewColumn: vscode.ViewColumn.Beside,
      preserveFocus: true,
    });
    panel.onDidDispose(() => {
      panel = undefined;
    });
  }
  const drawing = picture
    ? `<label><input type="checkbox"> Full size</label>
       <img alt="The search tree" src="data:image/svg+xml;base64,${picture}">`
    : "<p>No tree was drawn.</p>";
  panel.webview.html = `<!doctype html>
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
    <style>
      img { display: block; margin-top: 1em; max-height: none }
      label:has(:checked) + img { max-width: none }
    </style>
    <h3>?- ${asText(query)}.</h3>${drawing}<pre>${asText(messages)}</pre>`;
  panel.reveal(undefined, true);
}
