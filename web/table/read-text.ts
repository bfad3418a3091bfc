import { detect } from "chardet";
import Papa from "papaparse";
import { InputError } from "../../wasm/api/errors.js";
import { checkLimit } from "./limits.js";
import type { ReadOptions, Separator } from "./read-options.js";
import { findSeparator } from "./separator.js";
import { spacedSplitter } from "./spaced.js";
import { type BuiltTable, TableBuilder } from "./table-builder.js";

const sampledBytes = 16_384;
const sampledLines = 200;
const chunkSize = 1 << 18;

export function decode(bytes: Uint8Array): string {
  // Only bytes outside ASCII tell encodings apart, so the sample starts just before the first of them.
  let first = 0;
  while (first < bytes.length && (bytes[first] as number) < 128) first++;
  const from = Math.max(0, first - 256);
  const encoding = detect(bytes.subarray(from, from + sampledBytes)) ?? "utf-8";
  try {
    return new TextDecoder(encoding).decode(bytes);
  } catch {
    throw new InputError("source", `Text in ${encoding} cannot be read. Save the file as “CSV UTF-8”.`);
  }
}

function countLines(text: string): number {
  let lines = 0;
  for (let end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", end + 1)) lines++;
  return lines;
}

function addDelimited(builder: TableBuilder, text: string, delimiter: string): void {
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    chunkSize,
    chunk({ data, errors }: Papa.ParseResult<string[]>) {
      // A fault in the chunk's unfinished last row is found again with the next chunk.
      const fault = errors.find(({ row = 0 }) => row < data.length);
      const where = builder.length + (fault?.row ?? 0) + 1;
      if (fault) throw new InputError("source", `Row ${where} has a quotation mark that does not close its cell.`);
      builder.add(data);
    },
  } as Papa.ParseConfig<string[]>);
}

function addSpaced(builder: TableBuilder, text: string, start: string[]): void {
  const split = spacedSplitter(start);
  const lines = text.split("\n");
  for (let from = 0; from < lines.length; from += 10_000) {
    builder.add(lines.slice(from, from + 10_000).map((line, index) => split(line, from + index + 1)));
  }
}

export function readText(source: string, options: ReadOptions): BuiltTable {
  if (source.slice(0, sampledBytes).includes("\0")) {
    throw new InputError("source", "This is not a table. Choose a .csv, .tsv, .txt or .xlsx file.");
  }
  const [directive = "", declared] = /^\ufeff?(?:"?sep=([,;|\t ])"?[,;]*(?=[\r\n]))?/i.exec(source) ?? [];
  // A return before a line feed is trimmed with its cell, which spares a copy of the text.
  const text = source
    .slice(directive.length)
    .replace(/\r(?!\n)/g, "\n")
    .replace(/([,;]) +"/g, '$1"');
  const rowCount = countLines(text);
  checkLimit("rows", rowCount - 1);
  const start = text.split("\n", sampledLines).map((line) => line.slice(0, 100_000).replace(/\r$/, ""));
  const separator = options.separator ?? (declared as Separator | undefined) ?? findSeparator(start, options.decimal);
  const builder = new TableBuilder({ ...options, separator }, rowCount);
  if (separator === " ") addSpaced(builder, text, start);
  else addDelimited(builder, text, separator === "none" ? Papa.UNIT_SEP : separator);
  return builder.finish();
}
