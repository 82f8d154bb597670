// Runs a Go program that was built for the browser, with the browser's inner loop:
//
//   go test -tags wasmloop -exec "node run-go.mjs LOOP.wasm"

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { runEngine } from "../src/engine.js";

const [loop = "", program = "", ...words] = process.argv.slice(2);
Object.assign(globalThis, { fs, path });
await import(path.join(execFileSync("go", ["env", "GOROOT"], { encoding: "utf8" }).trim(), "lib/wasm/wasm_exec.js"));

const go = Object.assign(new Go(), { argv: [program, ...words], exit: process.exit });
await runEngine(
  go,
  await WebAssembly.compile(fs.readFileSync(program)),
  await WebAssembly.compile(fs.readFileSync(loop)),
);
