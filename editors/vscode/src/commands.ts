// The commands that run the current file. No shell is involved, so any file's name is safe.

import { basename, dirname } from "node:path";
import * as vscode from "vscode";
import { findProgram } from "./program.ts";

export interface Target {
  program: string;
  file: string;
  editor: vscode.TextEditor;
}

/** Makes a command that first saves the Prolog files, since gprolog reads them from disk. */
export function onSavedFile(command: (target: Target) => unknown): (clicked?: vscode.Uri) => Promise<void> {
  return async (clicked) => {
    const editor = [vscode.window.activeTextEditor, ...vscode.window.visibleTextEditors].find(
      (each) => each?.document.languageId === "prolog" && (!clicked || each.document.uri.path === clicked.path),
    );
    if (!editor) return void vscode.window.showErrorMessage("Open a Prolog file first.");
    const saved = editor.document.isUntitled ? await vscode.workspace.save(editor.document.uri) : editor.document.uri;
    const unsaved = vscode.workspace.textDocuments.filter(
      (each) => each.languageId === "prolog" && each.isDirty && !each.isUntitled,
    );
    await Promise.all(unsaved.map((each) => each.save()));
    const program = await findProgram();
    if (program && saved) await command({ program, file: saved.fsPath, editor });
  };
}

let prompt: vscode.Terminal | undefined;

/** Replaces the last prompt, so that nothing is left over from an earlier version of the file. */
export function loadAtPrompt({ program, file }: Target): void {
  prompt?.dispose();
  prompt = vscode.window.createTerminal({
    name: `gprolog ${basename(file)}`,
    shellPath: program,
    shellArgs: ["-l", file],
    cwd: dirname(file),
    isTransient: true,
  });
  prompt.show();
}

export async function runTests({ program, file }: Target): Promise<void> {
  const execution = new vscode.ProcessExecution(program, ["test", `./${basename(file)}`], { cwd: dirname(file) });
  const name = `test ${basename(file)}`;
  const task = new vscode.Task({ type: "process" }, vscode.TaskScope.Workspace, name, "gprolog", execution, []);
  task.presentationOptions = { clear: true, echo: false, showReuseMessage: false };
  await vscode.tasks.executeTask(task);
}
