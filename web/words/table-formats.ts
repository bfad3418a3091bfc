// A result table for other programs. Users' text stays text in each.
import type { ResultTable } from "../calculators/calculator.js";
import { csvOfRows } from "./csv.js";

const raised = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻";
const lowered = (power: string) => [...power].map((digit) => "0123456789-"[raised.indexOf(digit)]).join("");

/** A shown number as a spreadsheet reads it. Other text is unchanged. */
export function portable(cell: string): string {
  const [, digits, power] = /^([−-]?[\d,]*\.?\d+%?)(?: × 10([⁰¹²³⁴⁵⁶⁷⁸⁹⁻]+))?$/.exec(cell) ?? [];
  if (!digits) return cell;
  return digits.replace("−", "-").replaceAll(",", "") + (power ? `e${lowered(power)}` : "");
}

/** Row headings are labels, whatever they look like. */
const portableRows = ({ columns, rows }: ResultTable) => [
  columns,
  ...rows.map((row) => row.map((cell, column) => (column === 0 ? cell : portable(cell)))),
];

export const csvOfTable = (table: ResultTable) => csvOfRows(portableRows(table));

/** What a spreadsheet takes from the clipboard. */
export const tabbedOfTable = (table: ResultTable) => csvOfRows(portableRows(table), "\t").slice(1);

export const escapeHtml = (text: string) => text.replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);

/** Word pastes this as a table with rules above and below. */
export function htmlOfTable({ title, columns, rows, note }: ResultTable): string {
  const line = (cells: string[], tag: string, rules: string) => {
    const written = cells.map((cell, column) => {
      // A spreadsheet would run a label that starts like a formula, unless the cell is marked as text.
      const asText = /^[=+\-@]/.test(cell) ? ";mso-number-format:'\\@'" : "";
      const style = `padding:2pt 6pt;text-align:${column === 0 ? "left" : "right"};${rules}${asText}`;
      return `<${tag} style="${style}">${escapeHtml(cell)}</${tag}>`;
    });
    return `<tr>${written.join("")}</tr>`;
  };
  const below = "border-bottom:1pt solid";
  const body = rows.map((row, index) => line(row, "td", index === rows.length - 1 ? below : ""));
  const head = line(columns, "th", `border-top:1pt solid;${below}`);
  const after = note ? `<p>${escapeHtml(note)}</p>` : "";
  return `<table style="border-collapse:collapse"><caption>${escapeHtml(title)}</caption>${head}${body.join("")}</table>${after}`;
}

export function markdownOfTable({ columns, rows, note }: ResultTable): string {
  const escaped = (text: string) => text.replace(/\s+/g, " ").replace(/[\\`*_[\]<>|&$~#@^!{}]/g, "\\$&");
  const line = (cells: string[]) => `| ${cells.join(" | ")} |\n`;
  const rule = line(columns.map((_, column) => (column === 0 ? ":--" : "--:")));
  const body = rows.map((row) => line(row.map(escaped))).join("");
  return line(columns.map(escaped)) + rule + body + (note ? `\n${escaped(note)}\n` : "");
}

const greek =
  "α alpha β beta γ gamma δ delta ε epsilon θ theta λ lambda μ mu µ mu ν nu π pi ρ rho σ sigma τ tau φ phi χ chi ψ psi ω omega Δ Delta Φ Phi Σ Sigma";
const signs = "× times ≤ le ≥ ge ± pm ∞ infty ≈ approx ≠ ne → to √ surd · cdot \\ backslash ~ sim";
const latexSymbols = new Map<string, string>([
  ...Array.from(`${greek} ${signs}`.matchAll(/(\S) (\w+)/g), ([, char = "", name]) => [char, `$\\${name}$`] as const),
  ...Array.from("<>|", (char) => [char, `$${char}$`] as const),
  ...Array.from("&%$#_{}", (char) => [char, `\\${char}`] as const),
  ...Array.from("₀₁₂₃₄₅₆₇₈₉", (char, digit) => [char, `$_${digit}$`] as const),
  // After a line break, a bracket or a star would be read as its argument.
  ...Array.from("[]*", (char) => [char, `{${char}}`] as const),
  ["−", "$-$"],
  ["^", "\\^{}"],
]);

const latex = (text: string) =>
  text
    .replace(/\s+/g, " ")
    .replace(/[⁰¹²³⁴⁵⁶⁷⁸⁹⁻]+|./gu, (piece) =>
      raised.includes(piece.charAt(0)) ? `$^{${lowered(piece)}}$` : (latexSymbols.get(piece) ?? piece),
    );

/** Needs no package. */
export function latexOfTable({ title, columns, rows, note }: ResultTable): string {
  const line = (cells: string[]) => `  ${cells.map(latex).join(" & ")} \\\\`;
  return [
    "\\begin{table}",
    "\\centering",
    `\\caption{${latex(note ? `${title}. ${note}` : title)}}`,
    `\\begin{tabular}{l${"r".repeat(columns.length - 1)}}`,
    ...["  \\hline", line(columns), "  \\hline", ...rows.map(line), "  \\hline"],
    "\\end{tabular}",
    "\\end{table}\n",
  ].join("\n");
}
