// Starts the Go program, which then answers the page's messages itself.
//
// Many static hosts neither compress WebAssembly nor know its type. So the engine
// is stored compressed, under a name that no server gives a meaning to.

import "go-runtime";
import { runEngine } from "./engine.js";

function crashed(cause: unknown) {
  postMessage(JSON.stringify({ kind: "crashed", text: String(cause) }));
}

async function compile(name: string) {
  const stored = await fetch(name);
  if (!stored.ok || !stored.body) throw new Error(`${name}: ${stored.status} ${stored.statusText}`);
  const code = new Response(stored.body.pipeThrough(new DecompressionStream("gzip")), {
    headers: { "Content-Type": "application/wasm" },
  });
  return WebAssembly.compileStreaming(code);
}

async function start() {
  await runEngine(new Go(), ...(await Promise.all([compile("engine.bin"), compile("loop.bin")])));
  throw new Error("it ran out of memory");
}

start().catch(crashed);
