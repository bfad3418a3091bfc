// A stored analysis as the end of a link's fragment, which browsers never send to a server.
import { count } from "../words/format.js";
import { damaged, format, newer, readStored, type Stored, Unreadable, writeStored } from "./stored.js";

const longestLink = 200_000;
const mostUnpacked = 10_000_000;

const tooLarge = () =>
  new Unreadable(`is too large: a link holds at most ${count(longestLink)} characters. Save a file instead.`);

/** The format, a dot, and the JSON deflated in base64url. Deflate's checksum shows when a link has been cut. */
export async function packLink(stored: Stored): Promise<string> {
  const cells = (stored.table?.rowNumbers.length ?? 0) * (stored.table?.columns.length ?? 0);
  const json = cells <= mostUnpacked / 2 ? new Blob([writeStored(stored)]) : undefined;
  if (!json || json.size > mostUnpacked) throw tooLarge();
  const bytes = await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  if (bytes.byteLength * 4 > (longestLink - 10) * 3) throw tooLarge();
  const base64 = btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""));
  return `${format}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

function inflated(base64: string): Promise<string> {
  const bytes = Uint8Array.from(atob(base64.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));
  let size = 0;
  const capped = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > mostUnpacked) throw tooLarge();
      output.enqueue(chunk);
    },
  });
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(capped);
  return new Response(stream).text().catch(() => Promise.reject(size > mostUnpacked ? tooLarge() : damaged()));
}

export async function unpackLink(packed: string): Promise<Stored> {
  if (packed.length > longestLink) throw tooLarge();
  // Mail programs take the punctuation after a link for part of it.
  const [, given, base64 = ""] = /^(\d+)\.([\w-]*)[.,;:!)]*$/.exec(packed) ?? [];
  if (Number(given ?? Number.parseInt(packed, 10)) > format) throw newer();
  if (!given || base64.length % 4 === 1) throw damaged();
  return readStored(await inflated(base64));
}
