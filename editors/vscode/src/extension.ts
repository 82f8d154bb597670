// Starts the language server, and registers the commands.

import * as vscode from "vscode";
import { LanguageClient } from "vscode-languageclient/node";
import { loadAtPrompt, onSavedFile, runTests } from "./commands.ts";
import { claimFiles, offerToClaim } from "./perl.ts";
import { findProgram } from "./program.ts";
import { showTree } from "./tree.ts";

let client: LanguageClient | undefined;

async function restart(fileEvents: vscode.FileSystemWatcher): Promise<void> {
  await deactivate();
  const program = await findProgram();
  if (!program) return;
  const documentSelector = ["file", "untitled"].map((scheme) => ({ scheme, language: "prolog" }));
  client = new LanguageClient(
    "gprolog",
    { command: program, args: ["lsp"] },
    { documentSelector, synchronize: { fileEvents } },
  );
  await client.start();
}

export function activate(context: vscode.ExtensionContext): void {
  const files = vscode.workspace.createFileSystemWatcher("**/*.{pl,plt,prolog}");
  // One start follows another, and none is made for someone who only writes Perl.
  let started: Promise<void> | undefined;
  const start = (): void => {
    started = Promise.allSettled([started]).then(() => restart(files));
  };
  const opened = (document: vscode.TextDocument): void => {
    if (document.languageId === "prolog" && !started) start();
    void offerToClaim(document);
  };
  context.subscriptions.push(
    files,
    vscode.workspace.onDidOpenTextDocument(opened),
    vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("gprolog.path") && start()),
    vscode.commands.registerCommand("gprolog.load", onSavedFile(loadAtPrompt)),
    vscode.commands.registerCommand("gprolog.test", onSavedFile(runTests)),
    vscode.commands.registerCommand("gprolog.tree", onSavedFile(showTree)),
    vscode.commands.registerCommand("gprolog.claim", claimFiles),
  );
  vscode.workspace.textDocuments.forEach(opened);
}

export async function deactivate(): Promise<void> {
  if (client?.isRunning()) await client.dispose();
  client = undefined;
}
