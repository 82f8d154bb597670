// Starts the Go program, which then answers the page's messages itself.

import "go-runtime";
import { runEngine } from "./engine.js";
import { unpacked } from "./unpacked.ts";

function crashed(cause: unknown) {
  postMessage(JSON.stringify({ kind: "crashed", text: String(cause) }));
}

function compile(name: string) {
  return WebAssembly.compileStreaming(unpacked(name, "application/wasm"));
}

async function start() {
  await runEngine(new Go(), ...(await Promise.all([compile("engine.bin"), compile("loop.bin")])));
  throw new Error("it ran out of memory");
}

start().catch(crashed);
