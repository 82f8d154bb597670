// Many static hosts neither compress nor know the type of WebAssembly. So the large
// files are stored compressed, under names that no server gives a meaning to.

export async function unpacked(address: URL | string, type: string): Promise<Response> {
  const stored = await fetch(address);
  if (!stored.ok || !stored.body) throw new Error(`${address}: ${stored.status} ${stored.statusText}`);
  return new Response(stored.body.pipeThrough(new DecompressionStream("gzip")), { headers: { "Content-Type": type } });
}
