// readTable behind messages, so that it can run in a worker. The build makes this a script of its own.
import { InputError } from "../../wasm/api/errors.js";
import { type Block, blockLength, blockOf } from "./packed.js";
import { AmbiguousTable, type Reading, type ReadOptions } from "./read-options.js";
import { type ReadTable, readTable, type TableSource } from "./read-table.js";

export interface ReadRequest {
  source: TableSource;
  options: ReadOptions;
}

export interface Refusal {
  reason: string;
  readings: Reading[];
}

/** The rows come in runs before the table, because receiving them all at once would stall the page. */
export type ReadReply =
  { rowNumbers: number[] } | { column: number; block: Block } | { table: ReadTable } | { refusal: Refusal };

export async function serve({ source, options }: ReadRequest, reply: (message: ReadReply) => void): Promise<void> {
  try {
    const table = await readTable(source, options);
    for (let from = 0; from < table.rowNumbers.length; from += blockLength) {
      const run = <T>(list: T[]) => list.slice(from, from + blockLength);
      reply({ rowNumbers: run(table.rowNumbers) });
      for (const [column, { values }] of table.columns.entries()) reply({ column, block: blockOf(run(values)) });
    }
    reply({ table: { ...table, rowNumbers: [], columns: table.columns.map(({ name }) => ({ name, values: [] })) } });
  } catch (error) {
    if (error instanceof AmbiguousTable) reply({ refusal: { reason: error.question, readings: error.readings } });
    else reply({ refusal: { reason: error instanceof InputError ? error.reason : String(error), readings: [] } });
  }
}
