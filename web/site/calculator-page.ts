import { html, nothing, render, type TemplateResult } from "lit";
import type { Calculator } from "../calculators/calculator.js";
import { formOf } from "../calculators/evaluate.js";
import { goals } from "../calculators/topics.js";
import type { Analysis, CalculatorElement } from "../element/calculator-element.js";
import { parts } from "../element/parts.js";
import { saveFile } from "../element/save.js";
import type { Session } from "./session.js";

export interface PageActions {
  session: Session;
  /** Goes to a calculator, which shows what the session holds for it. */
  go(calculator: string): void;
  /** The text of credence.html. */
  product(): Promise<string>;
}

const element = () => document.querySelector("main credence-calc") as CalculatorElement;

async function save(): Promise<void> {
  const { savedFile } = await import("./tools.js");
  const { definition, current } = element();
  // The element's own form may be a moment behind a correction to a large table.
  const form = formOf(definition, current.values, current.table);
  saveFile(`${definition.id}.credence.json`, new Blob([savedFile(definition, form, current.values)]));
}

const fragileNote = ({ fragile }: Session) =>
  fragile
    ? html`<p class="notice">These data cannot be kept over a reload of this tab: they are too large, or the browser forbids it. Save keeps them in a file.</p>`
    : nothing;

export function renderCalculator(calculator: Calculator, { session, go, product }: PageActions): TemplateResult {
  const { id, goal, topic, title, summary, data, examples } = calculator;
  const values = session.valuesOf(id) ?? (session.table && data?.fromTable ? { source: "table" } : examples[0].values);
  const remember = async ({ detail }: CustomEvent<Analysis>) => {
    session.setValues(id, detail.values);
    await session.setTable(detail.table);
    const place = document.querySelector<HTMLElement>("#fragile");
    if (place) render(fragileNote(session), place);
  };
  const handOver = (event: CustomEvent<Analysis>) => {
    event.preventDefault();
    session.setValues(event.detail.calculator, event.detail.values);
    go(event.detail.calculator);
  };
  const show = Object.keys(parts).filter((part) => part !== "reset");
  return html`<header class="title">
      <div>
        <p class="trail"><a href="#/">${goals[goal].title}</a> · ${topic}</p>
        <h1 tabindex="-1">${title}</h1>
        <p>${summary}</p>
      </div>
      <div class="buttons">
        <button type="button" @click=${async () => (await import("./tools.js")).openShare(element())}>Share</button>
        <button type="button" @click=${async () => (await import("./tools.js")).openEmbed(element(), product)}>Embed</button>
        <button type="button" @click=${save}>Save</button>
        <button type="button" @click=${() => print()}>Print</button>
      </div>
    </header>
    <div id="fragile" role="status"></div>
    <credence-calc loading="eager" calculator=${id} show=${show.join(" ")} .values=${values} .table=${session.table}
      @credence-input=${remember} @credence-open=${handOver}></credence-calc>`;
}
