import { html, nothing, type TemplateResult } from "lit";
import type { ResultTable } from "../calculators/calculator.js";
import * as formats from "../words/table-formats.js";
import { copyFrom, fileNameOf, saveFile } from "./save.js";

/** A table is one tab stop, and the arrow keys move among its numbers. */
function moveFocus(event: KeyboardEvent): void {
  const from = (event.target as Element).closest("td");
  const buttons = [...(event.currentTarget as Element).querySelectorAll("button")];
  const vertical = event.key === "ArrowUp" || event.key === "ArrowDown";
  const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
  if (!step || !from) return;
  event.preventDefault();
  const line = buttons.filter((button) => !vertical || button.closest("td")?.cellIndex === from.cellIndex);
  line[line.indexOf(event.target as HTMLButtonElement) + step]?.focus();
}

/** An estimate with its interval may wrap between the two, but not within either. */
const unbroken = (cell: string) =>
  cell.length > 44 || /\p{L}{3}/u.test(cell) ? cell : cell.replace(/ (?!\()/g, "\u00a0");

function renderTools(table: ResultTable): TemplateResult {
  const tool = (label: string, verb: string, act: (event: Event) => void) =>
    html`<button type="button" class="quiet" aria-label="${label}: ${verb} ${table.title}" @click=${act}>${label}</button>`;
  const save = () =>
    saveFile(`${fileNameOf(table.title)}.csv`, new Blob([formats.csvOfTable(table)], { type: "text/csv" }));
  return html`<span class="tools">
    ${tool("Word", "copy", (event) => copyFrom(event, formats.tabbedOfTable(table), formats.htmlOfTable(table)))}
    ${tool("Markdown", "copy", (event) => copyFrom(event, formats.markdownOfTable(table)))}
    ${tool("LaTeX", "copy", (event) => copyFrom(event, formats.latexOfTable(table)))}
    ${tool("CSV", "download", save)}</span>`;
}

export function renderTable(table: ResultTable): TemplateResult {
  const { title, columns, rows, note, folded } = table;
  let numbers = 0;
  const renderCell = (cell: string, column: number) => {
    if (column === 0) return html`<th scope="row">${cell}</th>`;
    if (!/\d/.test(cell)) return html`<td>${cell}</td>`;
    return html`<td><button type="button" class="cell" title="Copy" tabindex=${numbers++ === 0 ? 0 : -1}
      @click=${(event: Event) => copyFrom(event, formats.portable(cell))}>${unbroken(cell)}</button></td>`;
  };
  const body = rows.map((row) => html`<tr>${row.map(renderCell)}</tr>`);
  const content = html`<div class="scroll" role="group" aria-label=${title} tabindex=${numbers > 0 ? nothing : 0}>
      <table aria-label=${title} @keydown=${moveFocus}>
        <thead><tr>${columns.map((column) => (column ? html`<th scope="col">${column}</th>` : html`<td></td>`))}</tr></thead>
        <tbody>${body}</tbody>
      </table></div>
    ${note ? html`<p class="hint">${note}</p>` : nothing}`;
  return folded
    ? html`<details><summary>${title}</summary><div class="caption">${renderTools(table)}</div>${content}</details>`
    : html`<section class="table"><div class="caption"><h3>${title}</h3>${renderTools(table)}</div>${content}</section>`;
}
