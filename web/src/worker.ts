// Starts the Go program, which then answers the page's messages itself.
//
// Many static hosts neither compress WebAssembly nor know its type. So the engine
// is stored compressed, under a name that no server gives a meaning to.

import "go-runtime";

declare const Go: new () => {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
};

function crashed(cause: unknown) {
  postMessage(JSON.stringify({ kind: "crashed", text: String(cause) }));
}

async function start() {
  const stored = await fetch("engine.bin");
  if (!stored.ok || !stored.body) throw new Error(`engine.bin: ${stored.status} ${stored.statusText}`);
  const code = new Response(stored.body.pipeThrough(new DecompressionStream("gzip")), {
    headers: { "Content-Type": "application/wasm" },
  });
  const go = new Go();
  const { instance } = await WebAssembly.instantiateStreaming(code, go.importObject);
  await go.run(instance);
  throw new Error("it ran out of memory");
}

start().catch(crashed);
