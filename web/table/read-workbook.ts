import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import readSheets from "read-excel-file/universal";
import { InputError } from "../../wasm/api/errors.js";
import { listed, quoted } from "../words/format.js";
import type { RawCell } from "./cells.js";
import { checkLimit, checkSize } from "./limits.js";
import type { ReadOptions } from "./read-options.js";
import { type BuiltTable, TableBuilder } from "./table-builder.js";

/** An .xlsx is a zip file. An .xls, or a workbook with a password, starts with the other signature. */
export const isWorkbook = (bytes: Uint8Array) => ["80,75,3,4", "208,207,17,224"].includes(bytes.subarray(0, 4).join());

/** The reader fills in the whole rectangle, which one stray cell can make vast. */
function checkExtent(sheet: string): void {
  let rows = 0;
  let letters = "";
  for (const [, column = "", row] of sheet.matchAll(/<(?:\w+:)?c [^>]*?\br="([A-Z]+)(\d+)"[^>]*(?<!\/)>/g)) {
    rows = Math.max(rows, Number(row));
    if (column.length > letters.length || (column.length === letters.length && column > letters)) letters = column;
  }
  checkSize(
    rows,
    [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
  );
}

/**
 * The workbook's XML, checked against the limits and packed without compression, so that the reader starts no workers.
 * Error cells are marked as text, because the reader would drop them in silence.
 */
function prepared(bytes: Uint8Array): Uint8Array {
  const isXml = ({ name }: { name: string }) => /\.xml(\.rels)?$/.test(name);
  let size = 0;
  const measure = (entry: { name: string; originalSize: number }) => {
    if (isXml(entry)) size += entry.originalSize;
    return false;
  };
  unzipSync(bytes, { filter: measure });
  checkLimit("MB unpacked", size / 1e6);
  const files = unzipSync(bytes, { filter: isXml });
  for (const [name, content] of Object.entries(files).filter(([path]) => path.includes("worksheets/"))) {
    const sheet = strFromU8(content);
    checkExtent(sheet);
    if (sheet.includes(' t="e"')) files[name] = strToU8(sheet.replace(/(<(?:\w+:)?c\b[^>]*) t="e"/g, '$1 t="str"'));
  }
  return zipSync(files, { level: 0 });
}

function rawCell(value: unknown): RawCell {
  if (value instanceof Date) return value.toISOString().replace(/T00:00:00.000Z|\.000Z/, "");
  if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
  return (value as RawCell | null) ?? "";
}

async function sheetsOf(bytes: Uint8Array) {
  try {
    return await readSheets(new Blob([prepared(bytes) as Uint8Array<ArrayBuffer>]));
  } catch (error) {
    if (error instanceof InputError) throw error;
    const causes = "It may be damaged, locked by a password, or of another kind, such as .xls or .ods.";
    throw new InputError("source", `This workbook cannot be read. ${causes} Save it as .xlsx or .csv.`);
  }
}

export async function readWorkbook(bytes: Uint8Array, options: ReadOptions) {
  const all = (await sheetsOf(bytes)).filter(({ data }) => data.length > 0);
  const sheets = all.map(({ sheet }) => sheet);
  const withNumbers = all.find(({ data }) => data.some((row) => row.some((cell) => typeof cell === "number")));
  const chosen = options.sheet === undefined ? (withNumbers ?? all[0]) : all[sheets.indexOf(options.sheet)];
  if (all.length === 0) throw new InputError("source", "There are no data.");
  if (!chosen) {
    throw new InputError(
      "sheet",
      `Must be one of ${listed(sheets.map(quoted))}, not ${quoted(String(options.sheet))}.`,
    );
  }
  const builder = new TableBuilder(options, chosen.data.length);
  builder.add(chosen.data.map((row) => row.map(rawCell)));
  return { ...(builder.finish() as BuiltTable), sheets, sheet: chosen.sheet };
}
