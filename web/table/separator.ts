// Works out what sets a text's columns apart.
import Papa from "papaparse";
import { quoted } from "../words/format.js";
import { isNumber, isWord } from "./cells.js";
import { type Decimal, readNumber } from "./numbers.js";
import { AmbiguousTable, type Separator } from "./read-options.js";
import { wordsOf } from "./spaced.js";

function commonest(widths: number[]): { width: number; share: number } {
  const counts = new Map<number, number>();
  for (const width of widths) counts.set(width, (counts.get(width) ?? 0) + 1);
  const [width = 1, count = 0] = [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0] ?? [];
  return { width, share: count / widths.length };
}

function rowsOf(lines: string[], separator: Separator): string[][] {
  if (separator === " ") return lines.map((line) => wordsOf(line).map(({ text }) => text));
  return Papa.parse<string[]>(lines.join("\n"), { delimiter: separator, newline: "\n" }).data;
}

/** Commas and spaces also stand inside numbers, so lines such as "1,5" may be a single column. */
function splitsNumbers(lines: string[], separator: "," | " ", decimal: Decimal | undefined): boolean {
  const first = lines.findIndex((line) => isNumber(line));
  const body = lines.slice(Math.max(0, first)).map((line) => line.trim());
  const isValue = (line: string) =>
    !isWord(line) && (!decimal || !isNumber(line) || readNumber(line, decimal) !== undefined);
  if (first < 0 || body.filter(isValue).length < 0.9 * body.length) return false;
  const pieces = (line: string) => rowsOf([line.trim()], separator)[0] ?? [];
  const heading = lines.slice(0, first).findLast(isWord);
  if (heading !== undefined) {
    const { width } = commonest(body.map((line) => pieces(line).length));
    if (pieces(heading).length !== width) return true;
    // "x,y" heads two columns, but "Weight, kg" and "Body weight" may head one.
    if (!heading.trim().includes(separator === "," ? ", " : " ")) return false;
  }
  const example = body[0] ?? "";
  if ((decimal && separator === ",") || body.some((line) => pieces(line).length !== pieces(example).length))
    return true;
  // Whether these are thousands or decimals is the next question.
  if (separator === "," && body.every((line) => /^[1-9]\d{0,2},\d{3}$/.test(line))) return true;
  const asOne = readNumber(example, ",") ?? readNumber(example, ".");
  const asSeveral = pieces(example).join(" and ");
  throw new AmbiguousTable(
    "separator",
    `${quoted(example)} could be the number ${asOne}, or ${asSeveral} side by side.`,
    [
      { label: `Read as ${asOne}`, options: { separator: "none" } },
      { label: `Read as ${asSeveral}`, options: { separator } },
    ],
  );
}

/** Such as "1,5  2,5", where every comma stands inside a number and the spaces divide the rows alike. */
function spacedWithDecimalCommas(lines: string[]): boolean {
  const rows = rowsOf(lines, " ");
  const { width, share } = commonest(rows.map((row) => row.length));
  return (
    width > 1 &&
    share > 0.5 &&
    rows.flat().every((cell) => !cell.includes(",") || (/\d,\d/.test(cell) && isNumber(cell)))
  );
}

/** Takes the text's first lines. */
export function findSeparator(start: string[], decimal: Decimal | undefined): Separator {
  const lines = start.filter((line) => line.trim() && !/^(```|# )/.test(line));
  const splits = (separator: Separator) => {
    const rows = rowsOf(lines, separator);
    const split = rows.filter((row) => row.length > 1);
    // Titles aside, the rows must be split, though a short one may have lost its last separators.
    if (2 * split.length < rows.length && !(rows[0]?.length === split[0]?.length && split.length > 1)) return false;
    if (separator !== "," && separator !== " ") return split.length > 0;
    if (split.length === 0 || splitsNumbers(lines, separator, decimal)) return false;
    const cells = split.slice(split.length >> 1).flat();
    if (separator === " ") return cells.some(isNumber) || lines.every((line) => /\S {2,}\S/.test(line));
    return !spacedWithDecimalCommas(lines);
  };
  return (["\t", ";", "|", ",", " "] as const).find(splits) ?? "none";
}
