// What the visitor has entered. It goes from one calculator to the next, and lasts as long as the tab.
import type { Values } from "../form/fields.js";
import type { Table } from "../table/table.js";

/** More than any browser's session storage holds, so it is not worth trying. */
const mostStoredCells = 1_000_000;
const prefix = `credence ${location.pathname} `;

function restore<T>(key: string): T | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(prefix + key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

export class Session {
  table = restore<Table>("table");
  private readonly typed = new Map<string, Values>();
  private readonly unstored = new Set<string>();

  /** Whether something is too large, or not allowed, to be kept over a reload. */
  get fragile(): boolean {
    return this.unstored.size > 0;
  }

  valuesOf(calculator: string): Values | undefined {
    return this.typed.get(calculator) ?? restore(calculator);
  }

  setValues(calculator: string, values: Values): void {
    this.typed.set(calculator, values);
    this.store(calculator, values);
  }

  setTable(table: Table | undefined): void {
    if (table === this.table) return;
    this.table = table;
    this.store("table", table, !table || table.rowNumbers.length * table.columns.length <= mostStoredCells);
  }

  private store(key: string, value: object | undefined, fits = true): void {
    if (value) this.unstored.add(key);
    else this.unstored.delete(key);
    try {
      // Removed first, so that a failure never leaves older data to come back.
      sessionStorage.removeItem(prefix + key);
      if (!value || !fits) return;
      sessionStorage.setItem(prefix + key, JSON.stringify(value));
      this.unstored.delete(key);
    } catch {
      // It stays listed as unstored, and the page says so.
    }
  }
}
