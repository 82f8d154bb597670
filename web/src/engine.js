// Starts a Go program that has the engine in it, and beside it the engine's inner
// loop. That is a module of its own, which works on the Go program's memory.

/** @typedef {(start: number, pc: number) => number} Interpret */

/**
 * Runs until the Go program ends.
 * @param {Go} go
 * @param {WebAssembly.Module} program
 * @param {WebAssembly.Module} loop
 */
export async function runEngine(go, program, loop) {
  // Each module needs something of the other, so the first is given a stand-in.
  /** @type {Interpret} */
  let interpret;
  /** @type {Interpret} */
  const standIn = (start, pc) => interpret(start, pc);
  const instance = await WebAssembly.instantiate(program, { ...go.importObject, loop: { interpret: standIn } });
  const memory = /** @type {WebAssembly.Memory} */ (instance.exports.mem);
  const { exports } = await WebAssembly.instantiate(loop, { go: { memory } });
  interpret = /** @type {Interpret} */ (exports.interpret);
  await go.run(instance);
}
