import { prepare } from "../data/prepare.js";
import { checkLimit } from "../table/limits.js";
import { type Block, packedColumn } from "../table/packed.js";
import type { ReadTable } from "../table/read-table.js";
import type { ReadReply, ReadRequest, Refusal } from "../table/reader-service.js";

/** Reading less than this takes no longer than starting a worker. A file may be packed, so it counts for more. */
const mostOnThisThread = { text: 200_000, file: 30_000 };

/** Runs the reader in a worker where that is worthwhile and allowed. */
async function startReader(request: ReadRequest, receive: (reply: ReadReply) => void, signal: AbortSignal) {
  const { tableReader } = await import("../../wasm/api/generated/table-reader.js");
  const here = () => tableReader().serve(request, receive);
  const { source } = request;
  const small =
    source instanceof Blob ? source.size < mostOnThisThread.file : String(source).length < mostOnThisThread.text;
  if (small) return here();
  if (source instanceof Blob) checkLimit("MB", source.size / 1e6);
  // On file://, WebKit lets no worker read a file. Elsewhere the worker spares the page that work.
  const content = source instanceof Blob && location.protocol === "file:" ? await source.arrayBuffer() : source;
  if (signal.aborted) return;
  const script = `const { serve } = (${tableReader})(); onmessage = ({ data }) => serve(data, (reply) => postMessage(reply));`;
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  signal.addEventListener("abort", () => URL.revokeObjectURL(url));
  try {
    const worker = new Worker(url);
    signal.addEventListener("abort", () => worker.terminate());
    worker.onmessage = ({ data }) => receive(data);
    worker.onerror = (event) => {
      event.preventDefault();
      here();
    };
    worker.postMessage({ ...request, source: content }, content instanceof ArrayBuffer ? [content] : []);
  } catch {
    await here();
  }
}

/** Reads a table without stalling the page. */
export async function loadTable(request: ReadRequest, cancel: AbortSignal): Promise<ReadTable | Refusal> {
  const finished = new AbortController();
  const rowNumbers: number[] = [];
  const blocks: Block[][] = [];
  const last = await new Promise<{ table: ReadTable } | { refusal: Refusal }>((resolve, reject) => {
    const receive = (reply: ReadReply) => {
      if ("rowNumbers" in reply) rowNumbers.push(...reply.rowNumbers);
      else if ("block" in reply) blocks[reply.column] = [...(blocks[reply.column] ?? []), reply.block];
      else resolve(reply);
    };
    cancel.addEventListener("abort", () => reject(cancel.reason));
    startReader(request, receive, finished.signal).catch(reject);
  }).finally(() => finished.abort());
  if ("refusal" in last) return last.refusal;
  const columns = last.table.columns.map(({ name }, index) => packedColumn(name, blocks[index] ?? []));
  const name = request.source instanceof File ? request.source.name : "Pasted cells";
  const table = { ...last.table, name, columns, rowNumbers };
  await prepare(table, cancel);
  return table;
}
