// What the visitor has entered. It goes from one calculator to the next, and lasts as long as the tab.
import type { Values } from "../form/fields.js";
import { cellsOf } from "../table/packed.js";
import { inTurns, type Steps, sliceLength } from "../table/slices.js";
import type { Table } from "../table/table.js";

/** More than any browser's session storage holds, so it is not worth trying. */
const longestStored = 5_300_000;
const prefix = `credence ${location.pathname} `;

function restore<T>(key: string): T | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(prefix + key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Nothing if it is too long to store. */
function* jsonOf({ columns, rowNumbers, ...rest }: Table): Steps<string | undefined> {
  const lists: string[] = [];
  let length = 0;
  for (const column of [{ name: "", values: rowNumbers }, ...columns]) {
    const parts: string[] = [];
    for (let from = 0; from < rowNumbers.length; from += sliceLength) {
      parts.push(JSON.stringify(cellsOf(column, from, sliceLength)).slice(1, -1));
      length += (parts.at(-1) as string).length;
      if (length > longestStored) return undefined;
      if (length > sliceLength) yield;
    }
    lists.push(`[${parts.join()}]`);
  }
  const written = columns.map(({ name }, i) => `{"name":${JSON.stringify(name)},"values":${lists[i + 1]}}`);
  return `${JSON.stringify({ ...rest, columns: [] }).slice(0, -2)}${written.join()}],"rowNumbers":${lists[0]}}`;
}

export class Session {
  table = restore<Table>("table");
  private readonly typed = new Map<string, Values>();
  private readonly unstored = new Set<string>();
  private storing: Promise<void> | undefined;

  /** Whether something is too large, or not allowed, to be kept over a reload. */
  get fragile(): boolean {
    return this.unstored.size > 0;
  }

  valuesOf(calculator: string): Values | undefined {
    return this.typed.get(calculator) ?? restore(calculator);
  }

  setValues(calculator: string, values: Values): void {
    this.typed.set(calculator, values);
    this.store(calculator, JSON.stringify(values));
  }

  /** Until this settles, the table counts as unstored. */
  async setTable(table: Table | undefined): Promise<void> {
    if (table === this.table) return this.storing;
    this.table = table;
    this.store("table");
    this.storing = undefined;
    if (!table) return void this.unstored.delete("table");
    this.storing = inTurns(jsonOf(table)).then((json) =>
      table === this.table ? this.store("table", json) : this.storing,
    );
    return this.storing;
  }

  private store(key: string, json?: string): void {
    this.unstored.add(key);
    try {
      // Removed first, so that a failure never leaves older data to come back.
      sessionStorage.removeItem(prefix + key);
      if (!json) return;
      sessionStorage.setItem(prefix + key, json);
      this.unstored.delete(key);
    } catch {
      // It stays listed as unstored, and the page says so.
    }
  }
}
