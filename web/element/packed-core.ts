// The core inside the script, for the outputs that cannot fetch a second file.
import { packedWasm } from "../../wasm/api/generated/packed-wasm.js";
import { loadOn, type Stats } from "../../wasm/api/stats.js";
import { webPlatform } from "../../wasm/api/web-platform.js";

async function compile(): Promise<WebAssembly.Module> {
  const text = atob(packedWasm);
  const packed = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) packed[i] = text.charCodeAt(i);
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

export const loadPackedCore = (): Promise<Stats> => loadOn(webPlatform(compile));
