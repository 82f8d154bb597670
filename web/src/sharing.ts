// The dialog that hands out a link.

import { byId } from "./dom.ts";
import { mostBytes, type Work } from "./files.ts";
import { makeLink } from "./link.ts";
import { notify } from "./notice.ts";

/** Not every browser opens a longer address, and mail or chat may cut one far shorter. */
const longestLink = 1_000_000;
const longLink = 8000;

export async function share(work: Work, query: string) {
  const link = await makeLink(work, query);
  if (link.length > longestLink || new Blob([work.text]).size > mostBytes) {
    return notify("This program is too large for a link. Use Save, and send the file.");
  }
  const [field, remark] = [byId<HTMLInputElement>("link"), byId("link-remark")];
  field.value = link;
  remark.textContent = link.length > longLink ? "The link is long, and some mail or chat programs will cut it." : "";
  byId<HTMLDialogElement>("sharing").showModal();
  field.select();
  byId("copy").onclick = async () => {
    try {
      await navigator.clipboard.writeText(link);
      remark.textContent = "The link is copied.";
    } catch {
      remark.textContent = "The browser refused the clipboard. The link is selected, so that you can copy it.";
      field.select();
    }
  };
}
