// readTable behind messages, so that it can run in a worker. The build makes this a script of its own.
import { InputError } from "../../wasm/api/errors.js";
import { AmbiguousTable, type Reading, type ReadOptions } from "./read-options.js";
import { type ReadTable, readTable, type TableSource } from "./read-table.js";
import type { Cell } from "./table.js";

export interface ReadRequest {
  source: TableSource;
  options: ReadOptions;
}

export interface Refusal {
  reason: string;
  readings: Reading[];
}

/** The cells come in slices before the table, because receiving them all at once would stall the page. */
export type ReadReply = { slice: Cell[]; list: number } | { table: ReadTable } | { refusal: Refusal };

const sliceLength = 50_000;

export async function serve({ source, options }: ReadRequest, reply: (message: ReadReply) => void): Promise<void> {
  try {
    const table = await readTable(source, options);
    for (const [list, cells] of [table.rowNumbers, ...table.columns.map(({ values }) => values)].entries()) {
      for (let from = 0; from < cells.length; from += sliceLength)
        reply({ list, slice: cells.slice(from, from + sliceLength) });
    }
    reply({ table: { ...table, rowNumbers: [], columns: table.columns.map(({ name }) => ({ name, values: [] })) } });
  } catch (error) {
    if (error instanceof AmbiguousTable) reply({ refusal: { reason: error.question, readings: error.readings } });
    else reply({ refusal: { reason: error instanceof InputError ? error.reason : String(error), readings: [] } });
  }
}
