import { type RawCell, tidyText } from "./cells.js";
import { type Decimal, DecimalEvidence, isMissing, readNumber } from "./numbers.js";
import type { Cell } from "./table.js";

const mostRememberedWords = 1000;

/** A double would round it, and so could join two subjects. */
const isLongCode = (text: string) => text.length > 15 && /^\d+$/.test(text) && BigInt(text) !== BigInt(Number(text));

/** Turns one column's raw cells into values. A cell such as 1,234 stays text until `settle` is given the decimal mark. */
export class ColumnReader {
  readonly values: Cell[];
  readonly evidence = new DecimalEvidence();
  readonly doubtfulRows: number[] = [];
  isEmpty = true;

  private readonly percentRows: number[] = [];
  private readonly words = new Map<string, string>();

  constructor(missingAbove: number) {
    this.values = new Array(missingAbove).fill(null);
  }

  add(cell: RawCell = ""): void {
    const text = typeof cell === "string" ? cell.trim() : cell;
    if (text !== "") this.isEmpty = false;
    this.values.push(typeof text === "number" ? text : this.read(text));
  }

  private read(text: string): Cell {
    const known = this.words.size > 0 ? this.words.get(text) : undefined;
    if (known !== undefined) return known;
    if (isMissing(text)) return null;
    const number = this.evidence.read(text);
    if (number === undefined || Math.abs(number) === Number.POSITIVE_INFINITY || isLongCode(text)) {
      const word = tidyText(text);
      if (this.words.size < mostRememberedWords) this.words.set(text, word);
      return word;
    }
    if (text.endsWith("%")) this.percentRows.push(this.values.length);
    if (!Number.isNaN(number)) return number;
    this.doubtfulRows.push(this.values.length);
    return text;
  }

  settle(decimal: Decimal): void {
    // Under a proven mark, plain cells take the quick path.
    const proof = new DecimalEvidence();
    proof.read(`0${decimal}5`);
    for (const row of this.doubtfulRows) {
      const text = this.values[row] as string;
      const number = proof.read(text);
      this.values[row] = (Number.isNaN(number) ? readNumber(text, decimal) : number) ?? null;
    }
    if (this.percentRows.length > 0) this.keepStrayScaleAsText();
  }

  /** Among 45% and 47%, a bare 50 may be either 50% or 5000%, so the rarer form is left for the user to correct. */
  private keepStrayScaleAsText(): void {
    const { values, percentRows } = this;
    const isPercent = new Set(percentRows);
    const bare = [...values.keys()].filter((row) => !isPercent.has(row) && Math.abs(Number(values[row])) > 1);
    if (bare.length <= percentRows.length) for (const row of bare) values[row] = String(values[row]);
    else for (const row of percentRows) values[row] = `${Number((Number(values[row]) * 100).toPrecision(15))}%`;
  }
}
