// Go's linker cuts a program's data into 100,000 segments, to leave out runs of zeros.
// Zeros compress far better than the segments' addresses do, so this joins them again.
// The format is that of "Binary Format" in the WebAssembly specification.

const headerSize = 8;
const dataSection = 11;
const [i32Const, end] = [0x41, 0x0b];

/** Five bytes of LEB128, which serve for a signed number too. @param {number} value */
function leb128(value) {
  return [0, 7, 14, 21, 28].map((shift) => ((value >> shift) & 0x7f) | (shift < 28 ? 0x80 : 0));
}

/** @param {Buffer} module */
export function withOneDataSegment(module) {
  let at = headerSize;
  const byte = () => module.readUInt8(at++);
  /** @returns {number} */
  const number = () => {
    const low = byte();
    return low < 0x80 ? low : (low & 0x7f) + 0x80 * number();
  };
  const bytes = (/** @type {number} */ count) => {
    at += count;
    return module.subarray(at - count, at);
  };
  while (byte() !== dataSection) bytes(number());
  const before = module.subarray(0, at);
  number(); // the section's size
  const segments = Array.from({ length: number() }, () => {
    if (byte() !== 0 || byte() !== i32Const) throw new Error("a data segment has no fixed address");
    const address = number();
    byte();
    return { address, content: bytes(number()) };
  });
  const memory = Buffer.alloc(
    segments.reduce((size, { address, content }) => Math.max(size, address + content.length), 0),
  );
  for (const { address, content } of segments) content.copy(memory, address);
  const heading = Buffer.from([1, 0, i32Const, 0, end, ...leb128(memory.length)]);
  return Buffer.concat([
    before,
    Buffer.from(leb128(heading.length + memory.length)),
    heading,
    memory,
    module.subarray(at),
  ]);
}
