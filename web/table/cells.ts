// Cells as a file gives them, before their column's way of writing numbers is known.
import { DecimalEvidence, isMissing, readNumber } from "./numbers.js";
import type { Cell } from "./table.js";

/** A workbook's numbers arrive as numbers. */
export type RawCell = string | number;
export type RawRow = RawCell[];

export const textOf = (cell: RawCell | undefined) => String(cell ?? "").trim();

export const isBlank = (cell: RawCell | undefined) => textOf(cell) === "";

export const isNumber = (cell: RawCell | undefined) => new DecimalEvidence().read(textOf(cell)) !== undefined;

/** Such as "<0.5" or "#DIV/0!", which stand for a value and are never a heading or a remark. */
const standsForNumber = (text: string) =>
  /^([<>≤≥~≈]=? ?[-−]?[\d.,]+|#[A-Z/0]+[!?]|n\.d\.|nd|[-−+]?(inf|infinity|∞))$/i.test(text);

export function isWord(cell: RawCell | undefined): boolean {
  const text = textOf(cell);
  return !isMissing(text) && !isNumber(text) && !standsForNumber(text);
}

export const filledCells = (row: RawRow) => row.filter((cell) => !isBlank(cell));

/** Text that looks the same is the same. */
export const tidyText = (text: string) => text.normalize().replace(/\s+/g, " ");

/** A correction typed into one cell. One that could be two numbers, such as 1,234, stays text. */
export function typedCell(typed: string): Cell {
  const text = typed.trim();
  if (isMissing(text)) return null;
  const evidence = new DecimalEvidence();
  const number =
    evidence.read(text) === undefined ? undefined : evidence.presumed && readNumber(text, evidence.presumed);
  return typeof number === "number" && Number.isFinite(number) ? number : tidyText(text);
}
