import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { readNumber } from "../table/numbers.js";
import type { Table } from "../table/table.js";
import { type Control, type Controls, controlOf, stepOf } from "./controls.js";
import type { FieldError, Remedy } from "./field-error.js";
import {
  chosen,
  type Field,
  type NumberField,
  type OptionsField,
  resolve,
  type Section,
  type Values,
} from "./fields.js";
import { shownValue } from "./shown-value.js";

export interface FormState {
  values: Values;
  table: Table | undefined;
  /** By field key. */
  errors: ReadonlyMap<string, FieldError>;
  controls: Controls | undefined;
  change(values: Values): void;
  /** Absent where the calculator takes no table. */
  readCells?(cells: string): void;
}

const typedInto = (field: Field, form: FormState) => (event: Event) =>
  form.change({ [field.key]: (event.target as HTMLInputElement).value });

const describedBy = (field: Field) => `${field.key}-help`;

/** Arrow keys move a number by one in its last typed digit. */
function stepOnArrows(field: NumberField, form: FormState, event: KeyboardEvent): void {
  const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
  const match = /^(-?\d+)(?:([.,])(\d{1,12}))?$/.exec(form.values[field.key] ?? "");
  if (!direction || !match) return;
  event.preventDefault();
  const [, whole, mark = ".", fraction = ""] = match;
  const stepped = Number(`${whole}.${fraction}`) + direction * 10 ** -fraction.length;
  form.change({ [field.key]: stepped.toFixed(fraction.length).replace(".", mark) });
}

function textBox(field: Field, form: FormState): TemplateResult {
  const lines = field.kind === "list" ? 3 : field.kind === "text" && field.lines;
  const value = live(form.values[field.key] ?? "");
  const invalid = form.errors.has(field.key);
  if (lines) {
    return html`<textarea id=${field.key} name=${field.key} rows=${lines} spellcheck="false" .value=${value}
      aria-invalid=${invalid} aria-describedby=${describedBy(field)} @input=${typedInto(field, form)}></textarea>`;
  }
  // Not type="number": it drops decimal commas, and empties itself on text that it cannot read.
  return html`<input id=${field.key} name=${field.key} type="text" autocomplete="off" spellcheck="false" .value=${value}
    placeholder=${("placeholder" in field && field.placeholder) || nothing}
    aria-invalid=${invalid} aria-describedby=${describedBy(field)} @input=${typedInto(field, form)}
    @keydown=${(event: KeyboardEvent) => field.kind === "number" && stepOnArrows(field, form, event)}>`;
}

function slider(field: NumberField, form: FormState, label: string, control: Control) {
  const range = typeof control === "object" ? control : resolve(field.slider, form.values, form.table);
  if (!range) return nothing;
  const text = form.values[field.key] ?? "";
  const value = readNumber(text, ".") ?? readNumber(text, ",") ?? range.min;
  return html`<input type="range" id=${range === control ? field.key : nothing} aria-label=${range === control ? nothing : `${label}, slider`}
    min=${range.min} max=${range.max} step=${stepOf(range)}
    .value=${live(String(value))} @input=${typedInto(field, form)}>`;
}

function optionsControl(field: OptionsField, form: FormState): TemplateResult {
  const options = resolve(field.options, form.values, form.table);
  const text = form.values[field.key];
  if (field.kind === "order") return orderControl(field, form, new Map(options));
  if (field.kind === "several") {
    const ticked = chosen(text);
    const flip = (value: string) => {
      const next = ticked.includes(value) ? ticked.filter((other) => other !== value) : [...ticked, value];
      form.change({ [field.key]: JSON.stringify(next) });
    };
    return html`<div class="ticks">${options.map(
      ([value, label]) => html`<label class="tick"><input type="checkbox" name=${field.key} value=${value}
        .checked=${live(ticked.includes(value))} @change=${() => flip(value)}>${label}</label>`,
    )}</div>`;
  }
  if (field.inline) {
    return html`<div class="segments">${options.map(
      ([value, label]) => html`<label><input type="radio" name=${field.key} value=${value}
        .checked=${live(value === text)} @change=${typedInto(field, form)}><span>${label}</span></label>`,
    )}</div>`;
  }
  return html`<select id=${field.key} name=${field.key} aria-invalid=${form.errors.has(field.key)}
    aria-describedby=${describedBy(field)} @change=${typedInto(field, form)}>
    ${options.map(([value, label]) => html`<option value=${value} .selected=${live(value === text)}>${label}</option>`)}
  </select>`;
}

function orderControl(field: OptionsField, form: FormState, labels: Map<string, string>): TemplateResult {
  const order = chosen(form.values[field.key]);
  const mover = (value: string, to: number, arrow: string, direction: string) => {
    const possible = to >= 0 && to < order.length;
    const move = () => {
      const others = order.filter((other) => other !== value);
      if (possible) form.change({ [field.key]: JSON.stringify(others.toSpliced(to, 0, value)) });
    };
    return html`<button type="button" aria-label="Move ${labels.get(value)} ${direction}" aria-disabled=${!possible}
      @click=${move}>${arrow}</button>`;
  };
  return html`<ol class="order">${repeat(
    order,
    (value) => value,
    (value, place) =>
      html`<li><span>${labels.get(value)}</span>${mover(value, place - 1, "↑", "up")}${mover(value, place + 1, "↓", "down")}</li>`,
  )}</ol>`;
}

function help(field: Field, form: FormState): TemplateResult {
  const hint = resolve(field.hint, form.values, form.table);
  const error = form.errors.get(field.key);
  const remedy = ({ label, values, cells }: Remedy) => {
    const apply = () => (cells ? form.readCells?.(cells) : form.change(values));
    return cells && !form.readCells ? nothing : html`<button type="button" @click=${apply}>${label}</button>`;
  };
  return html`<div id=${describedBy(field)} class="help">
    ${error ? html`<p class="error">${error.reason}</p>` : hint ? html`<p class="hint">${hint}</p>` : nothing}
    ${error?.remedies.map(remedy)}
  </div>`;
}

function renderField(field: Field, form: FormState): TemplateResult {
  const label = resolve(field.label, form.values, form.table);
  const classes = `field across-${field.across ?? 1}`;
  const control = controlOf(form.controls, field.key);
  if (control === "locked") {
    return html`<div class=${classes}><span class="label">${label}</span>
      <p class="locked">${shownValue(field, form)}</p>${help(field, form)}</div>`;
  }
  if (field.kind === "number" && typeof control === "object") {
    return html`<div class="field"><label for=${field.key}>${label}: <b>${form.values[field.key]}</b></label>
      ${slider(field, form, label, control)}${help(field, form)}</div>`;
  }
  if (field.kind === "toggle") {
    const flip = (event: Event) => form.change({ [field.key]: String((event.target as HTMLInputElement).checked) });
    return html`<div class=${classes}><label class="tick"><input id=${field.key} name=${field.key} type="checkbox"
      .checked=${live(form.values[field.key] === "true")} aria-invalid=${form.errors.has(field.key)}
      aria-describedby=${describedBy(field)} @change=${flip}>${label}</label>${help(field, form)}</div>`;
  }
  if ("options" in field && (field.inline || field.kind !== "choice")) {
    return html`<fieldset id=${field.key} class=${classes} aria-describedby=${describedBy(field)} tabindex="-1">
      <legend>${label}</legend>${optionsControl(field, form)}${help(field, form)}</fieldset>`;
  }
  return html`<div class=${classes}><label for=${field.key}>${label}</label>
    <div>${"options" in field ? optionsControl(field, form) : textBox(field, form)}
    ${field.kind === "number" ? slider(field, form, label, control) : nothing}</div>${help(field, form)}</div>`;
}

/** The sections as a reader sees them: without hidden fields, and without those left empty. */
export const visibleSections = (sections: Section[], controls: Controls | undefined) =>
  sections
    .map((section) => ({
      ...section,
      fields: section.fields.filter(({ key }) => controlOf(controls, key) !== "hidden"),
    }))
    .filter(({ fields }) => fields.length > 0);

/** `extra` stands below the choice of the data's source. */
export function renderSection(section: Section, form: FormState, extra: unknown = nothing): TemplateResult {
  const fields = html`<div class="fields">${repeat(
    section.fields,
    (field) => field,
    (field) => html`${renderField(field, form)}${field.key === "source" ? extra : nothing}`,
  )}</div>`;
  // An author who made a slider wants it seen.
  const hasSlider = section.fields.some(({ key }) => typeof controlOf(form.controls, key) === "object");
  return section.folded && !hasSlider
    ? html`<details class="section"><summary>${section.title}</summary>${fields}</details>`
    : html`<section class="section"><h3>${section.title}</h3>${fields}</section>`;
}
