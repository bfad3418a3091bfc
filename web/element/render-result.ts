import { html, nothing, type TemplateResult } from "lit";
import type { Calculator, Download, Handover } from "../calculators/calculator.js";
import { type Answered, present } from "../calculators/evaluate.js";
import type { Values } from "../form/fields.js";
import { drawn } from "../plots/drawn.js";
import { pngOf, svgOf } from "../plots/export.js";
import type { Figure } from "../plots/figure.js";
import { csvOfColumns } from "../words/csv.js";
import { counted } from "../words/format.js";
import { abridged } from "../words/r-code.js";
import type { Shows } from "./parts.js";
import { renderTable } from "./render-table.js";
import { copyFrom, fileNameOf, saveFile } from "./save.js";

export interface ResultActions {
  shows: Shows;
  isFree(key: string): boolean;
  change(values: Values): void;
  open(handover: Handover): void;
  /** The R code holds the data, so it is only written while its fold is open. */
  codeOpen: boolean;
  setCodeOpen(open: boolean): void;
}

/** Keeps “P = 0.05” and powers of ten on one line, without changing the text that is copied. */
const unbroken = (text: string) =>
  text
    .split(/(\bP [=<] [\d.]+(?: × 10\S+)?|[\d.]+ × 10\S+|% CI\b)/)
    .map((part, place) => (place % 2 ? html`<span class="unbroken">${part}</span>` : part));

function renderFigure(figure: Figure, { isFree, change }: ResultActions): TemplateResult {
  const movable = figure.handles?.filter(({ key }) => isFree(key)) ?? [];
  const saver = (type: string, render: (figure: Figure, beside: Element) => Promise<Blob>) => {
    const save = async (event: Event) =>
      saveFile(`${fileNameOf(figure.title)}.${type.toLowerCase()}`, await render(figure, event.target as Element));
    return html`<button type="button" class="quiet" aria-label="${type} of ${figure.title}" @click=${save}>${type}</button>`;
  };
  return html`<figure>
    <figcaption class="caption"><h3>${figure.title}</h3><span class="tools">${movable.length > 0 ? html`<span class="drag">Drag the line</span>` : nothing}${saver("SVG", svgOf)}${saver("PNG", pngOf)}</span></figcaption>
    <div class="plot" role="img" aria-label=${figure.alt} ${drawn(figure, movable, change)}></div>
  </figure>`;
}

function renderLeftOut({ count, rows }: Answered["leftOut"]) {
  if (count === 0) return nothing;
  return html`<details class="left-out"><summary>${counted(count, "row")} of the table: a value or its partner is missing</summary>
    <p>${count === 1 ? "Row" : "Rows"} ${rows.join(", ")}${count > rows.length ? " and more" : ""}.</p>
  </details>`;
}

function renderCode(rCode: () => string, { codeOpen, setCodeOpen }: ResultActions): TemplateResult {
  const shown = codeOpen ? abridged(rCode) : "";
  return html`<details class="code" .open=${codeOpen}
    @toggle=${(event: Event) => setCodeOpen((event.target as HTMLDetailsElement).open)}>
    <summary>R code</summary>
    <pre tabindex="0" role="group" aria-label="R code"><code>${shown}</code></pre>
    <button type="button" @click=${(event: Event) => copyFrom(event, rCode())}>Copy the code</button>
  </details>`;
}

function renderDownload({ label, fileName, columns }: Download): TemplateResult {
  const save = () => saveFile(fileName, new Blob([csvOfColumns(columns())], { type: "text/csv" }));
  return html`<button type="button" @click=${save}>${label}</button>`;
}

function renderLead({ view, provisional, leftOut }: Answered, shows: Shows) {
  const notes = [
    ...present(view.notes).map((note) => html`<p class="note">${unbroken(note)}</p>`),
    renderLeftOut(leftOut),
  ];
  return html`<div class="lead">
    ${provisional ? html`<p class="provisional">Provisional</p>` : nothing}
    ${shows("answer") ? html`<p class="answer">${unbroken(view.answer)}</p>` : nothing}
    ${shows("notes") ? notes : nothing}
  </div>`;
}

const renderReport = ({ view, provisional }: Answered) => html`<section class="report">
    <h3>For your paper</h3>
    <p class="paragraph">${unbroken(view.paragraph)}</p>
    <div class="buttons">
      <button type="button" ?disabled=${provisional} @click=${(event: Event) => copyFrom(event, view.paragraph)}>Copy the paragraph</button>
      ${provisional ? nothing : view.downloads?.map(renderDownload)}
    </div>
  </section>`;

export function renderResult(answered: Answered, actions: ResultActions): TemplateResult {
  const { view } = answered;
  const { shows } = actions;
  const figures = (afterTables: boolean) =>
    present(view.figures).map((figure, place) =>
      shows("figures", place) && Boolean(figure.afterTables) === afterTables ? renderFigure(figure, actions) : nothing,
    );
  const step = (handover: Handover) =>
    html`<button type="button" @click=${() => actions.open(handover)}>${handover.label} →</button>`;
  return html`
    ${renderLead(answered, shows)}
    ${figures(false)}
    ${present(view.tables).map((table, place) => (shows("tables", place) ? renderTable(table) : nothing))}
    ${shows("paragraph") ? renderReport(answered) : nothing}
    ${shows("next") ? html`<div class="buttons next">${present(view.next).map(step)}</div>` : nothing}
    ${figures(true)}
    ${shows("code") ? renderCode(view.rCode, actions) : nothing}`;
}

export function renderGuide({ guide }: Calculator): TemplateResult {
  return html`<details class="guide"><summary>How to read this</summary>
    ${guide.reading.map((paragraph) => html`<p>${paragraph}</p>`)}
    <p><b>Method.</b> ${guide.method}</p>
    <ul class="references">${guide.references.map((reference) => html`<li>${reference}</li>`)}</ul>
  </details>`;
}
