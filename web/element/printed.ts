// What only a printed report has: the inputs as a list, the method, the version and a citation.
import { html, nothing, type TemplateResult } from "lit";
import { version } from "../../wasm/api/public.js";
import type { Calculator } from "../calculators/calculator.js";
import { type Field, resolve, type Section } from "../form/fields.js";
import type { Form } from "../form/read-form.js";
import { shownValue } from "../form/shown-value.js";
import { counted } from "../words/format.js";

export function renderPrinted({ guide }: Calculator, sections: Section[], form: Form): TemplateResult {
  const { values, table } = form;
  const entry = (field: Field) =>
    html`<dt>${resolve(field.label, values, table)}</dt><dd>${shownValue(field, form)}</dd>`;
  const rows = table && values.source === "table" && counted(table.rowNumbers.length, "row");
  const fields = sections.flatMap((section) => section.fields).filter(({ key }) => key !== "source");
  return html`<section class="printed">
    <h3>Inputs</h3>
    <dl>${rows ? html`<dt>Table</dt><dd>${table.name ?? "Example"}, ${rows}</dd>` : nothing}${fields.map(entry)}</dl>
    <h3>Method</h3>
    <p>${guide.method}</p>
    <ul class="references">${guide.references.map((reference) => html`<li>${reference}</li>`)}</ul>
    <h3>Cite as</h3>
    <p>Credence: statistics for small studies, version ${version} [software].</p>
  </section>`;
}
