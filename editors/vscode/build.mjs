// Bundles the extension into dist/, with the licences of the libraries that are in it.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const { metafile } = await build({
  entryPoints: ["src/extension.ts"],
  outfile: "dist/extension.js",
  platform: "node",
  target: "node20",
  external: ["vscode"],
  bundle: true,
  minify: true,
  metafile: true,
});

const folders = Object.keys(metafile.inputs).flatMap((path) => path.match(/.*node_modules\/[^/]+/)?.[0] ?? []);
const notices = [...new Set(folders)].map((folder) => {
  const licence = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  return `== ${folder.split("/").at(-1)}\n\n${readFileSync(`${folder}/${licence}`, "utf8")}`;
});
writeFileSync("dist/NOTICES.txt", notices.join("\n"));
