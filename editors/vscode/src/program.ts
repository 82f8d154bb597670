// Finding the gprolog program, and saying what to do when it is not there.

import { execFile } from "node:child_process";
import * as vscode from "vscode";

const PATIENCE_SECONDS = 20;

export interface Outcome {
  /** Standard output, and then standard error. */
  text: string;
  isMissing: boolean;
}

/** Runs a program to its end, without a shell and with no input. */
export function run(program: string, words: string[], folder?: string): Promise<Outcome> {
  return new Promise((resolve) => {
    const options = { cwd: folder, timeout: PATIENCE_SECONDS * 1000 };
    const child = execFile(program, words, options, (error, output, messages) => {
      const stopped = error?.killed ? `It was stopped after ${PATIENCE_SECONDS} seconds.` : "";
      resolve({ text: output + messages + stopped, isMissing: error?.code === "ENOENT" || error?.code === "EACCES" });
    });
    child.stdin?.end();
  });
}

async function problemWith(program: string): Promise<string | undefined> {
  const version = await run(program, ["--version"]);
  if (version.isMissing) {
    return `"${program}" was not found. Install gprolog and put it on your PATH, or give its full path in the setting gprolog.path.`;
  }
  if (version.text.includes("GNU Prolog")) {
    return `"${program}" is GNU Prolog, another system with the same name. Give the full path of this gprolog in the setting gprolog.path.`;
  }
  if (!(await run(program, ["lsp", "--help"])).text.includes("gprolog lsp")) {
    return `"${program}" has no language server. Install gprolog 0.2 or later, or correct the setting gprolog.path.`;
  }
  return undefined;
}

/** Returns the program, or else tells the user what is wrong with it. */
export async function findProgram(): Promise<string | undefined> {
  const program = vscode.workspace.getConfiguration("gprolog").get<string>("path") || "gprolog";
  const problem = await problemWith(program);
  if (!problem) return program;
  void vscode.window.showErrorMessage(problem, "Open Setting").then((choice) => {
    if (choice) void vscode.commands.executeCommand("workbench.action.openSettings", "gprolog.path");
  });
  return undefined;
}
