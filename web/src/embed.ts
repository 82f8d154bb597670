// The one script that notes include. The page's own text is on show meanwhile.
//
// The cells' code is unpacked here. A page whose security policy forbids blob: scripts
// gets the plain copy, which is three times the size.

import { unpacked } from "./unpacked.ts";

async function importCells(): Promise<typeof import("./notes.ts")> {
  const code = await unpacked(new URL("cells.bin", import.meta.url), "text/javascript");
  return import(URL.createObjectURL(await code.blob())).catch(() => import(new URL("cells.js", import.meta.url).href));
}

importCells().then(({ startNotes }) => startNotes(import.meta.url));
