// A link carries a program and a query in its fragment, which no server sees.

import { asLatin1, mostBytes, type Work } from "./files.ts";

export async function makeLink({ name, text }: Work, query: string): Promise<string> {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(asLatin1(bytes));
  const program = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  // The program comes last: a mail reader would drop a query's final full stop.
  return new URL(`#${new URLSearchParams({ name, query, program })}`, location.href).href;
}

/** Returns nothing if the fragment holds no program, and throws if it is damaged. */
export async function readLink(fragment: string): Promise<(Work & { query: string }) | undefined> {
  const fields = new URLSearchParams(fragment.slice(1));
  const program = fields.get("program");
  if (program === null && /^#nam/.test(fragment)) throw new RangeError("cut short");
  if (program === null) return undefined;
  const bytes = Uint8Array.from(atob(program.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
  // A short link can unpack to gigabytes.
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > mostBytes) throw new RangeError("too large");
      output.enqueue(chunk);
    },
  });
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit);
  const name = fields.get("name")?.slice(0, 80) || "shared.pl";
  return { name, text: await new Response(unpacked).text(), query: fields.get("query") ?? "" };
}
