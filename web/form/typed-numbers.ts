// Reads what was typed into a number field or a list field.
import { bothReadings, type Decimal, DecimalEvidence, isMissing, readNumber } from "../table/numbers.js";
import { quoted } from "../words/format.js";
import { FieldError } from "./field-error.js";

function readCells(key: string, cells: string[], notANumber: (cell: string, index: number) => FieldError) {
  const evidence = new DecimalEvidence();
  const values = cells.map((cell, index) => {
    const value = isMissing(cell) ? null : evidence.read(cell);
    if (value === undefined) throw notANumber(cell, index);
    return value;
  });
  const { doubtful, presumed } = evidence;
  if (doubtful === undefined) return values;
  const under = (decimal: Decimal) =>
    values.map((value, index) => (Number.isNaN(value) ? (readNumber(cells[index] ?? "", decimal) ?? null) : value));
  if (presumed) return under(presumed);
  const remedy = (decimal: Decimal) => ({
    label: `Read as ${readNumber(doubtful, decimal)}`,
    values: {
      [key]: under(decimal)
        .map((value) => value ?? "NA")
        .join("\n"),
    },
  });
  throw new FieldError(key, `${quoted(doubtful)} could be ${bothReadings(doubtful)}.`, [remedy(","), remedy(".")]);
}

export function typedNumber(key: string, text: string): number {
  const notANumber = () => new FieldError(key, `Must be a number, not ${quoted(text)}.`);
  const [value] = readCells(key, [text], notANumber);
  if (typeof value !== "number") throw notANumber();
  return value;
}

const isNumber = (text: string) => new DecimalEvidence().read(text) !== undefined;

/** The cells of a list: one to a line, or set apart by tabs, semicolons, commas or spaces. */
export function cellsOf(text: string): string[] {
  const lines = text
    .trimEnd()
    .split(/\r\n?|\n/)
    .map((line) => line.trim());
  // In a list a plain space sets values apart, so only a no-break space can group thousands.
  if (lines.length > 1 && lines.every((line) => isMissing(line) || (isNumber(line) && !/ \d/.test(line)))) return lines;
  const pieces = text
    .trim()
    .replace(/[,;]$/, "")
    .split(/ *(?:[;\t]|,(?= *[\s,]))[ \r\n]*|(?<!\s)[ \r\n]+(?!%)/);
  return pieces.flatMap((piece) => (pieces.length > 1 && isNumber(piece) ? [piece] : piece.split(",")));
}

/** Spreadsheet columns side by side, which would be misread as one list. */
function holdsColumns(text: string): boolean {
  const [first = "", second = ""] = text.trim().split(/[\r\n]+/, 2);
  const headings = /^[^\d]*\p{L}.*,\s*\S/u.test(first) && !first.split(",").some((cell) => isNumber(cell.trim()));
  return second !== "" && (/\S *[\t;] *\S/.test(first) || (headings && second.includes(",")));
}

/** Columns under headings are plainly a table. */
export const isTableText = (text: string) =>
  holdsColumns(text) &&
  cellsOf(
    text
      .trim()
      .split(/[\r\n]/, 1)
      .join(),
  ).some((cell) => !isMissing(cell) && !isNumber(cell));

/** Missing values are null. */
export function typedList(key: string, text: string): (number | null)[] {
  const cells = cellsOf(text);
  if (holdsColumns(text)) {
    throw new FieldError(key, "These are several columns, and this field takes one list.", [
      { label: "Read as a spreadsheet", values: {}, cells: text },
      { label: "They are all one list", values: { [key]: cells.map((cell) => cell || "NA").join("\n") } },
    ]);
  }
  return readCells(key, cells, (cell, index) => {
    const rest = text.slice(text.indexOf(cell) + cell.length).replace(/^[ \t,;]*\r?\n?/, "");
    const dropHeading = { label: "It is a heading: remove it", values: { [key]: rest } };
    return new FieldError(
      key,
      `Value ${index + 1}, ${quoted(cell)}, is not a number.`,
      index === 0 ? [dropHeading] : [],
    );
  });
}
