import { InputError } from "../../wasm/api/errors.js";
import { counted, quoted } from "../words/format.js";
import { filledCells, isBlank, type RawRow, textOf, tidyText } from "./cells.js";
import { ColumnReader } from "./column-reader.js";
import { checkSize } from "./limits.js";
import { findBottom, findTop, sameRow } from "./margins.js";
import { bothReadings, type Decimal, readNumber } from "./numbers.js";
import { AmbiguousTable, type ReadOptions } from "./read-options.js";
import type { Table } from "./table.js";

export interface BuiltTable extends Table {
  /** Whether a row of headings was read. */
  header: boolean;
  /** What was set aside, such as a title or a total. */
  notes: string[];
}

const sampledRows = 200;
/** Held back in case they turn out to be the file's totals and remarks. */
const heldRows = 30;

function distinctNames(headings: string[]): string[] {
  const used = new Set<string>();
  const copies = new Map<string, number>();
  return headings.map((heading) => {
    let name = heading;
    while (used.has(name)) {
      copies.set(heading, (copies.get(heading) ?? 1) + 1);
      name = `${heading} (${copies.get(heading)})`;
    }
    used.add(name);
    return name;
  });
}

/** Takes a file's rows piece by piece, so that only the columns are ever held in full. */
export class TableBuilder {
  private waiting: RawRow[] = [];
  /** The number in the file of the first waiting row. */
  private nextRow = 1;
  private started = false;
  private headings: RawRow | undefined;
  private readonly readers: ColumnReader[] = [];
  private readonly rowNumbers: number[] = [];
  private readonly notes: string[] = [];
  private repeatedHeadings = 0;

  /** `rowCount` is about how many rows will come. */
  constructor(
    private readonly options: ReadOptions,
    private readonly rowCount: number,
  ) {}

  /** How many rows have been given. */
  get length(): number {
    return this.nextRow - 1 + this.waiting.length;
  }

  add(rows: RawRow[]): void {
    this.waiting = this.waiting.concat(rows);
    if (this.waiting.length < sampledRows) return;
    if (!this.started) this.start();
    this.take(Math.max(0, this.waiting.length - heldRows));
  }

  private setAside(count: number, what: string, keep?: RawRow): void {
    for (const row of this.waiting.splice(0, count)) {
      const text = filledCells(row).map(textOf).join(" ");
      if (row !== keep && /[\p{L}\d]/u.test(text)) this.notes.push(`Row ${this.nextRow}, ${quoted(text)}, ${what}.`);
      this.nextRow++;
    }
  }

  private start(): void {
    this.started = true;
    const { header, start } = findTop(this.waiting.slice(0, sampledRows), this.options.header);
    this.headings = this.waiting[header ?? -1];
    this.setAside(start, "stands above the data and is left out", this.headings);
    // R writes no heading above its row names.
    const [first = [], second = ["2"]] = this.waiting;
    const numbered = first[0] === "1" && second[0] === "2" && !isBlank(first.at(-1));
    if (numbered && this.options.separator !== "," && first.length === (this.headings?.length ?? 0) + 1)
      this.headings?.unshift("row");
  }

  private take(count: number): void {
    const { readers, headings, rowNumbers } = this;
    const firstHeading = headings?.[0];
    for (const row of this.waiting.splice(0, count)) {
      const number = this.nextRow++;
      // In a single column, a blank is a missing value. Elsewhere it is only a gap.
      if (row.every(isBlank) && (readers.length !== 1 || row.length > 1)) continue;
      if (headings && row[0] === firstHeading && sameRow(row, headings)) {
        this.repeatedHeadings++;
        continue;
      }
      if (row.length > readers.length || row.length > (headings?.length ?? row.length)) this.widen(row, number);
      for (let column = 0; column < readers.length; column++) (readers[column] as ColumnReader).add(row[column]);
      rowNumbers.push(number);
    }
  }

  private widen(row: RawRow, number: number): void {
    const width = row.findLastIndex((cell) => !isBlank(cell)) + 1;
    const expected = this.headings?.length ?? width;
    if (width > expected) {
      const cause = "A cell may hold the separator, or a decimal comma, without quotation marks.";
      throw new InputError(
        "source",
        `Row ${number} has ${width} cells under ${counted(expected, "heading")}. ${cause}`,
      );
    }
    const needed = Math.max(width, expected);
    if (needed > this.readers.length) checkSize(this.rowCount, needed);
    while (this.readers.length < needed) this.readers.push(new ColumnReader(this.rowNumbers.length));
  }

  /** A column's own numbers decide, then the rest of the table's. */
  private decimalOf({ evidence, doubtfulRows, values }: ColumnReader, name: string): Decimal {
    const { doubtful } = evidence;
    if (doubtful === undefined) return ".";
    const [dot, comma] = (["dot", "comma"] as const).map((mark) => this.readers.some((one) => one.evidence[mark]));
    const elsewhere = dot === comma ? undefined : dot ? "." : ",";
    // Semicolons come from the countries where 1.234 is over a thousand.
    const presumed = this.options.separator === ";" ? undefined : evidence.presumed;
    const decimal = this.options.decimal ?? evidence.proven ?? elsewhere ?? presumed;
    if (decimal) return decimal;
    const row = this.rowNumbers[doubtfulRows.find((index) => values[index] === doubtful) ?? 0];
    throw new AmbiguousTable(
      "decimal",
      `${quoted(doubtful)} in row ${row} of ${quoted(name)} could be ${bothReadings(doubtful)}.`,
      ([",", "."] as const).map((mark) => ({
        label: `Read as ${readNumber(doubtful, mark)}`,
        options: { decimal: mark },
      })),
    );
  }

  finish(): BuiltTable {
    if (!this.started) this.start();
    this.take(findBottom(this.waiting, Math.max(this.readers.length, (this.headings ?? this.waiting[0])?.length ?? 0)));
    this.setAside(this.waiting.length, "stands below the data and is left out");
    if (this.rowNumbers.length === 0) {
      throw new InputError(
        "source",
        this.headings ? "There are headings, but no data below them." : "There are no data.",
      );
    }
    if (this.repeatedHeadings > 0) {
      this.notes.push(`The headings come again in ${counted(this.repeatedHeadings, "row")}, left out.`);
    }
    const kept = this.readers
      .map((reader, column) => ({ reader, heading: tidyText(textOf(this.headings?.[column])) }))
      .filter(({ reader, heading }) => heading || !reader.isEmpty);
    const names = distinctNames(kept.map(({ heading }, column) => heading || `Column ${column + 1}`));
    const columns = kept.map(({ reader }, column) => {
      const name = names[column] as string;
      reader.settle(this.decimalOf(reader, name));
      return { name, values: reader.values };
    });
    return { columns, rowNumbers: this.rowNumbers, header: this.headings !== undefined, notes: this.notes };
  }
}
