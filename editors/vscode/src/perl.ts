// Perl's files end in .pl too, and its extensions may win them.

import * as vscode from "vscode";

/** Changes the folder's settings or, if no folder is open, the user's. */
export async function claimFiles(): Promise<void> {
  const files = vscode.workspace.getConfiguration("files");
  const inFolder = vscode.workspace.workspaceFolders !== undefined;
  const settings = files.inspect<Record<string, string>>("associations");
  const others = inFolder ? settings?.workspaceValue : settings?.globalValue;
  await files.update("associations", { ...others, "*.pl": "prolog" }, !inFolder);
}

let hasOffered = false;

export async function offerToClaim(document: vscode.TextDocument): Promise<void> {
  if (hasOffered || document.languageId !== "perl" || !document.fileName.endsWith(".pl")) return;
  if (!/^(:-|[a-z]\w*(\(.*\))?\s*(:-|-->|\.\s*$))/m.test(document.getText())) return;
  hasOffered = true;
  const advice = `This file looks like Prolog, but is open as Perl. To change that, add "*.pl": "prolog" to the setting files.associations.`;
  if (await vscode.window.showInformationMessage(advice, "Treat .pl as Prolog")) await claimFiles();
}
