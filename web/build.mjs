// Builds the playground, the script for notes and the tutorial into dist/, a folder that any static host can serve.

import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { Marked } from "marked";
import { withOneDataSegment } from "./data-segments.mjs";

/** @param {string[]} words */
function go(...words) {
  const env = { ...process.env, GOOS: "js", GOARCH: "wasm" };
  return execFileSync("go", words, { env, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }).trim();
}

/** @param {string} folder */
function licence(folder) {
  const file = readdirSync(folder).find((name) => /^(licen[cs]e|copying)/i.test(name));
  if (!file) throw new Error(`${folder} has no licence file`);
  return readFileSync(join(folder, file), "utf8");
}

const goRoot = go("env", "GOROOT");
rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");

// Inlining is worth its bytes only where a running program spends its time.
const cold = [
  "internal/...",
  "diagnostic",
  "engine/ops",
  "engine/native/...",
  "system/load",
  "system/explain",
  "system/report",
  "system/lint",
  "system/catalog",
  "builtins/tools",
  "builtins/plunit",
  "builtins/os",
  "builtins/loading",
].map((name) => `gprolog/${name}`);
const coldLibraries = ["encoding/json", "regexp/...", "text/...", "time", "os", "github.com/alecthomas/participle/v2"];
const flags = [...cold, ...coldLibraries].map((name) => `-gcflags=${name}=-l`);
go("build", "-trimpath", "-tags=wasmloop", ...flags, "-ldflags=-s -w", "-o", "dist/engine.bin", "./wasm");
writeFileSync("dist/engine.bin", withOneDataSegment(readFileSync("dist/engine.bin")));
execFileSync("go", ["run", "../engine/ops/generate", "dist/loop.bin"], { stdio: "inherit" });

/** @type {import("esbuild").BuildOptions} */
const common = {
  outdir: "dist",
  target: ["chrome123", "firefox120", "safari17.5"],
  loader: { ".pl": "text", ".html": "text", ".svg": "copy" },
  bundle: true,
  minify: true,
};
const { metafile } = await build({
  ...common,
  entryPoints: ["page.ts", "worker.ts", "style.css", "tutorial.css", "icon.svg"].map((name) => `src/${name}`),
  alias: { "go-runtime": join(goRoot, "lib/wasm/wasm_exec.js") },
  metafile: true,
});

/** A cell's styles go into its shadow tree, so they are imported as text. @type {import("esbuild").Plugin} */
const stylesAsText = {
  name: "styles as text",
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { outputFiles } = await build({ ...common, entryPoints: [path], write: false });
      return { contents: outputFiles[0]?.text, loader: "text" };
    }),
};
await build({
  ...common,
  entryPoints: { embed: "src/embed.ts", cells: "src/notes.ts" },
  format: "esm",
  plugins: [stylesAsText],
});
copyFileSync("src/index.html", "dist/index.html");
copyFileSync("dist/cells.js", "dist/cells.bin");
for (const path of ["dist/engine.bin", "dist/loop.bin", "dist/cells.bin"]) {
  writeFileSync(path, gzipSync(readFileSync(path), { level: 9 }));
}

// The other pages of the manual are not published, so a link to one is left as text.
const markdown = new Marked({ renderer: { link: ({ href, text }) => (href.includes(".md") ? text : false) } });
const tutorial = markdown
  .parse(readFileSync("../docs/tutorial.md", "utf8").replace(/^```prolog (\w+)$/gm, "```prolog.$1"), { async: false })
  .replace(/class="language-prolog\./g, 'class="language-prolog ');
writeFileSync(
  "dist/tutorial.html",
  readFileSync("src/tutorial.html", "utf8").replace("<!-- tutorial -->", () => tutorial),
);

// Whoever hosts the folder hands out these libraries, and must pass on their terms.
const packages = Object.keys(metafile.inputs).flatMap(
  (path) => path.match(/^node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [],
);
const modules = go(
  "list",
  "-deps",
  "-f",
  "{{with .Module}}{{if not .Main}}{{.Path}}\t{{.Dir}}{{end}}{{end}}",
  "./wasm",
);
const libraries = new Set([
  ...packages.map((path) => `${path.replace("node_modules/", "")}\t${path}`),
  ...modules.split("\n"),
]);
const notices = [...libraries].map((library) => {
  const [name = "", folder = ""] = library.split("\t");
  // Go has the licence of x/text, and not every installation of Go has the file.
  return `== ${name.replace("golang.org/x/text", "Go and $&")}\n\n${licence(folder)}`;
});
writeFileSync("dist/licences.txt", notices.join("\n"));
