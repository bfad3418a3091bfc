// Tells a table's data from what people put around them: titles, headings, units, totals and remarks.
import { filledCells, isNumber, isWord, type RawRow, textOf } from "./cells.js";

const unit =
  /^([([].*[)\]]|[-–%°]|units?|°[CF]|[kcdmµμnp]?(g|m|l|s|mol|iu|u|hz|pa|v)(\/\S+)?|mmhg|bpm|min|sec|hours?|days?|weeks?|months?|years?|points)$/i;
const headingWord = /^(name|id|subject|patient|participant|case|sample|group|treatment|condition|country|site)$/i;
const summaryWord =
  /^((grand |sub)?totals?|sum|mean|average|avg\.?|median|sd|sem|st(d|andard)\.? ?dev\w*\.?|gesamt|summe|mittelwert|moyenne):?$/i;
const remark = /^(```|# |\/\/|\*|(notes?|source):)/i;
const mostTitleRows = 30;

const breadth = (row: RawRow) => filledCells(row).length;
const variety = (row: RawRow) => new Set(filledCells(row).map(textOf)).size;

/** A line of dashes, as under the headings of a Markdown table. */
const isRule = (row: RawRow) => /^[-=:+\s]*$/.test(row.join("")) && /[-=]{3}/.test(row.join(" "));

export const sameRow = (a: RawRow, b: RawRow) =>
  (a.length > b.length ? a : b).every((_, column) => textOf(a[column]) === textOf(b[column]));

/** The columns in which these rows hold more numbers than words. */
function numberColumns(rows: RawRow[]): number[] {
  const width = Math.max(0, ...rows.map((row) => row.length));
  const cells = (column: number, is: typeof isWord) => rows.filter((row) => is(row[column])).length;
  return [...Array(width).keys()].filter((column) => cells(column, isNumber) > cells(column, isWord));
}

/** Headings are words above numbers, or words that do not come again below. */
function headsColumns(row: RawRow, below: RawRow[], numeric: number[]): boolean {
  const words = [...row.keys()].filter((column) => isWord(row[column]));
  const others = below.filter((other) => !sameRow(other, row));
  const recurs = (column: number) => others.some((other) => textOf(other[column]) === textOf(row[column]));
  const overNumbers = numeric.filter((column) => words.includes(column)).length;
  if (overNumbers > 0 && overNumbers === numeric.length && !words.every(recurs)) {
    return words.filter((column) => !numeric.includes(column)).every((column) => !recurs(column));
  }
  if (words.some((column) => !numeric.includes(column) && recurs(column))) return false;
  if (overNumbers > 0) return true;
  const copies = below.length - others.length;
  if (numeric.length === 0) return words.length > 0 && (copies === 0 || (row.length > 1 && 4 * copies < below.length));
  const [first = 0, ...later] = numeric.map((column) => Number(row[column]));
  const areYears = first > 1900 && first < 2100 && later.length > 0 && later.every((year, i) => year === first + i + 1);
  return areYears || words.some((column) => headingWord.test(textOf(row[column])));
}

const isUnits = (row: RawRow, numeric: number[]) =>
  numeric.some((column) => textOf(row[column])) && filledCells(row).every((cell) => unit.test(textOf(cell)));

/** Whether `row` could stand above `heading` without being part of the table. */
function isTitle(row: RawRow, heading: RawRow, setOff: boolean, overNumbers: boolean): boolean {
  const first = textOf(filledCells(row)[0]);
  if (isRule(row) || remark.test(first) || first.endsWith(":")) return true;
  if (row.some(isNumber)) return breadth(row) <= 2 && breadth(heading) > 2 && !isNumber(first);
  if (!overNumbers) return breadth(row) === 1 && breadth(heading) > 1;
  const isProse = /\s.*\s/.test(first) && (row.length === 1 || /^ /.test(String(row[1])));
  return setOff || isProse || variety(row) < variety(heading);
}

export interface Top {
  /** The index of the row of headings, if there is one. */
  header: number | undefined;
  /** The index of the first row of data. */
  start: number;
}

/** Takes the file's first rows. `hasHeader` overrules the judgement of whether there are headings. */
export function findTop(rows: RawRow[], hasHeader: boolean | undefined): Top {
  const filled = [...rows.entries()]
    .map(([index, row]) => ({ index, row }))
    .filter(({ row }) => breadth(row) > 0 && !isRule(row) && !textOf(row[0]).startsWith("```"));
  const from = (place: number) => filled.slice(place).map(({ row }) => row);
  const numeric = numberColumns(from(Math.min(filled.length >> 1, mostTitleRows)));
  const heads = (place: number) => headsColumns(filled[place]?.row ?? [], from(place + 1), numeric);
  const underTitles = filled.slice(0, mostTitleRows).findLastIndex(({ index, row }, place) => {
    const setOff = index - (filled[place - 1]?.index ?? 0) > 1;
    const fits = (above: { row: RawRow }) =>
      !sameRow(above.row, row) && isTitle(above.row, row, setOff, numeric.length > 0);
    return filled.slice(0, place).every(fits) && !remark.test(textOf(row[0])) && !isUnits(row, numeric) && heads(place);
  });
  const place = Math.max(0, underTitles);
  const first = filled[place]?.index ?? 0;
  if (!(hasHeader ?? (underTitles >= 0 || heads(0)))) return { header: undefined, start: first };
  const next = filled[place + 1];
  const start = next && isUnits(next.row, numeric) ? next.index + 1 : (next?.index ?? rows.length);
  return { header: first, start };
}

/** Takes the last rows of data, and returns how many of them come before any totals and remarks. */
export function findBottom(rows: RawRow[], width: number): number {
  const labelOf = (row: RawRow = []) => textOf(filledCells(row)[0]);
  const isFooter = (row: RawRow, index: number) => {
    const label = labelOf(row);
    if (breadth(row) === 0 || isRule(row) || remark.test(label)) return true;
    if (summaryWord.test(label)) return rows.filter((other) => labelOf(other) === label).length === 1;
    const setOff = index > 0 && breadth(rows[index - 1] ?? []) === 0;
    return setOff && width > 1 && breadth(row) === 1 && /\p{L}.* /u.test(label);
  };
  return rows.findLastIndex((row, index) => !isFooter(row, index)) + 1;
}
