// Builds the playground into dist/, a folder that any static host can serve.

import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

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

go("build", "-trimpath", "-tags=wasmloop", "-ldflags=-s -w", "-o", "dist/engine.bin", "./wasm");
execFileSync("go", ["run", "../engine/ops/generate", "dist/loop.bin"], { stdio: "inherit" });
for (const path of ["dist/engine.bin", "dist/loop.bin"]) {
  writeFileSync(path, gzipSync(readFileSync(path), { level: 9 }));
}

const { metafile } = await build({
  entryPoints: ["page.ts", "worker.ts", "style.css", "index.html", "icon.svg"].map((name) => `src/${name}`),
  loader: { ".pl": "text", ".html": "copy", ".svg": "copy" },
  alias: { "go-runtime": join(goRoot, "lib/wasm/wasm_exec.js") },
  outdir: "dist",
  target: ["chrome123", "firefox120", "safari17.5"],
  bundle: true,
  minify: true,
  metafile: true,
});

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
