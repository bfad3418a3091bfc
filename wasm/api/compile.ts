/** Compiles as it downloads. The media type is set here, because some hosts serve .wasm under another. */
export async function compileFrom(url: URL): Promise<WebAssembly.Module> {
  const { ok, status, body } = await fetch(url);
  if (!ok) throw new Error(`Could not load ${url}: HTTP ${status}`);
  return WebAssembly.compileStreaming(new Response(body, { headers: { "content-type": "application/wasm" } }));
}
