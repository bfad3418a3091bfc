import { InputError } from "../../wasm/api/errors.js";
import { checkLimit } from "./limits.js";
import { checkOptions, type ReadOptions } from "./read-options.js";
import { decode, readText } from "./read-text.js";
import { isWorkbook, readWorkbook } from "./read-workbook.js";
import type { BuiltTable } from "./table-builder.js";

export type TableSource = string | ArrayBuffer | ArrayBufferView | Blob;

export interface ReadTable extends BuiltTable {
  /** Of a workbook: the sheets that hold anything, and the one that was read. */
  sheets?: string[];
  sheet?: string;
}

/** Reads pasted cells, delimited text or an .xlsx workbook. Where two readings differ, it throws and names the option. */
export async function readTable(source: TableSource, options: ReadOptions = {}): Promise<ReadTable> {
  checkOptions(options);
  if (typeof source === "string") {
    checkLimit("MB", source.length / 1e6);
    return readText(source, options);
  }
  const size = source instanceof Blob ? source.size : source?.byteLength;
  if (size === undefined) throw new InputError("source", "Must be text, bytes or a Blob.");
  checkLimit("MB", size / 1e6);
  const content = source instanceof Blob ? await source.arrayBuffer() : source;
  const bytes = ArrayBuffer.isView(content)
    ? new Uint8Array(content.buffer, content.byteOffset, size)
    : new Uint8Array(content);
  return isWorkbook(bytes) ? readWorkbook(bytes, options) : readText(decode(bytes), options);
}
