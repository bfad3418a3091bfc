/** A spreadsheet would run text that starts like a formula, so an apostrophe marks it as text. */
function cell(value: number | string): string {
  if (typeof value === "number") return Number.isNaN(value) ? "" : String(value);
  const isFormula = /^[=+\-@\t\r]/.test(value) && Number.isNaN(Number(value.replace(/%$/, "")));
  const text = isFormula ? `'${value}` : value;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** With a byte order mark, without which Excel misreads UTF-8. */
export const csvOfRows = (rows: (number | string)[][], separator = ",") =>
  `\ufeff${rows.map((row) => `${row.map(cell).join(separator)}\r\n`).join("")}`;

export function csvOfColumns(columns: Record<string, ArrayLike<number | string>>): string {
  const lists = Object.values(columns);
  const length = Math.max(...lists.map((list) => list.length));
  return csvOfRows([Object.keys(columns), ...Array.from({ length }, (_, row) => lists.map((list) => list[row] ?? ""))]);
}
