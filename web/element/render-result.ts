import { html, nothing, type TemplateResult } from "lit";
import type { Calculator, Download, Handover, ResultTable } from "../calculators/calculator.js";
import { type Answered, present } from "../calculators/evaluate.js";
import type { Values } from "../form/fields.js";
import { drawn } from "../plots/drawn.js";
import { pngOf, svgOf } from "../plots/export.js";
import type { Figure } from "../plots/figure.js";
import { csvOfColumns } from "../words/csv.js";
import { counted } from "../words/format.js";
import { copyFrom, fileNameOf, saveFile } from "./save.js";

export interface ResultActions {
  change(values: Values): void;
  open(handover: Handover): void;
  /** The R code holds the data, so it is only written while its fold is open. */
  codeOpen: boolean;
  setCodeOpen(open: boolean): void;
}

const longestShownCode = 20_000;
const mostListedRows = 2000;

function renderFigure(figure: Figure, { change }: ResultActions): TemplateResult {
  const saver = (type: string, render: (figure: Figure, beside: Element) => Promise<Blob>) => {
    const save = async (event: Event) =>
      saveFile(`${fileNameOf(figure.title)}.${type.toLowerCase()}`, await render(figure, event.target as Element));
    return html`<button type="button" class="quiet" aria-label="${type} of ${figure.title}" @click=${save}>${type}</button>`;
  };
  return html`<figure>
    <figcaption><h3>${figure.title}</h3><span class="tools">${saver("SVG", svgOf)}${saver("PNG", pngOf)}</span></figcaption>
    <div class="plot" role="img" aria-label=${figure.alt} ${drawn(figure, change)}></div>
  </figure>`;
}

function renderTable({ title, columns, rows, note, folded }: ResultTable): TemplateResult {
  const cells = (row: string[]) =>
    row.map((cell, index) => (index === 0 ? html`<th scope="row">${cell}</th>` : html`<td>${cell}</td>`));
  const table = html`<div class="scroll" role="group" aria-label=${title} tabindex="0"><table aria-label=${title}>
      <thead><tr>${columns.map((column) => (column ? html`<th scope="col">${column}</th>` : html`<td></td>`))}</tr></thead>
      <tbody>${rows.map((row) => html`<tr>${cells(row)}</tr>`)}</tbody>
    </table></div>
    ${note ? html`<p class="hint">${note}</p>` : nothing}`;
  return folded
    ? html`<details><summary>${title}</summary>${table}</details>`
    : html`<section class="table"><h3>${title}</h3>${table}</section>`;
}

function renderLeftOut(rows: number[]) {
  if (rows.length === 0) return nothing;
  return html`<details class="left-out"><summary>${counted(rows.length, "row has", "rows have")} a missing value</summary>
    <p>${rows.length === 1 ? "Row" : "Rows"} ${rows.slice(0, mostListedRows).join(", ")}${rows.length > mostListedRows ? " and more" : ""}.</p>
  </details>`;
}

function renderCode(rCode: () => string, { codeOpen, setCodeOpen }: ResultActions): TemplateResult {
  const code = codeOpen ? rCode() : "";
  const shown = code.length > longestShownCode ? `${code.slice(0, 1000)}\n…\n${code.slice(-2000)}` : code;
  return html`<details class="code" .open=${codeOpen}
    @toggle=${(event: Event) => setCodeOpen((event.target as HTMLDetailsElement).open)}>
    <summary>R code</summary>
    <pre tabindex="0" role="group" aria-label="R code"><code>${shown}</code></pre>
    <button type="button" @click=${(event: Event) => copyFrom(event, code)}>Copy the code</button>
  </details>`;
}

function renderDownload({ label, fileName, columns }: Download): TemplateResult {
  const save = () => saveFile(fileName, new Blob([csvOfColumns(columns())], { type: "text/csv" }));
  return html`<button type="button" @click=${save}>${label}</button>`;
}

export function renderResult({ view, provisional, leftOut }: Answered, actions: ResultActions): TemplateResult {
  const figures = present(view.figures);
  return html`
    <div class="lead">
      ${provisional ? html`<p class="provisional">Provisional</p>` : nothing}
      <p class="answer">${view.answer}</p>
      ${present(view.notes).map((note) => html`<p class="note">${note}</p>`)}
      ${renderLeftOut(leftOut)}
    </div>
    ${figures.map((figure) => (figure.afterTables ? nothing : renderFigure(figure, actions)))}
    ${present(view.tables).map(renderTable)}
    ${figures.map((figure) => (figure.afterTables ? renderFigure(figure, actions) : nothing))}
    <section class="report">
      <h3>For your paper</h3>
      <p class="paragraph">${view.paragraph}</p>
      <div class="buttons">
        <button type="button" ?disabled=${provisional} @click=${(event: Event) => copyFrom(event, view.paragraph)}>Copy the paragraph</button>
        ${provisional ? nothing : view.downloads?.map(renderDownload)}
      </div>
    </section>
    <div class="buttons next">${present(view.next).map(
      (handover) => html`<button type="button" @click=${() => actions.open(handover)}>${handover.label} →</button>`,
    )}</div>
    ${renderCode(view.rCode, actions)}`;
}

export function renderGuide({ guide }: Calculator): TemplateResult {
  return html`<details class="guide"><summary>How to read this</summary>
    ${guide.reading.map((paragraph) => html`<p>${paragraph}</p>`)}
    <p><b>Method.</b> ${guide.method}</p>
    <ul class="references">${guide.references.map((reference) => html`<li>${reference}</li>`)}</ul>
  </details>`;
}
