// Starts a Go program that has the engine in it, and beside it the engine's inner
// loop. That is a module of its own, which works on the Go program's memory.

import "go-runtime";

declare const Go: new () => {
  argv: string[];
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
};

type Interpret = (start: number, pc: number) => number;

/** Runs until the Go program ends. */
export async function runEngine(program: WebAssembly.Module, loop: WebAssembly.Module, go = new Go()): Promise<void> {
  // Each module needs something of the other, so the first is given a stand-in.
  let interpret: Interpret;
  const standIn: Interpret = (start, pc) => interpret(start, pc);
  const instance = await WebAssembly.instantiate(program, { ...go.importObject, loop: { interpret: standIn } });
  const memory = instance.exports.mem as WebAssembly.Memory;
  interpret = (await WebAssembly.instantiate(loop, { go: { memory } })).exports.interpret as Interpret;
  await go.run(instance);
}
