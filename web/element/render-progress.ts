// What stands in place of a result: progress, or the reasons why there is none.
import { html, nothing, type TemplateResult } from "lit";
import type { FieldError } from "../form/field-error.js";
import { resolve } from "../form/fields.js";
import { type Form, fieldFor } from "../form/read-form.js";
import type { Computation } from "./computation.js";

export function describeError(error: FieldError, form: Form): string {
  const field = error.field === "source" ? undefined : fieldFor(form, error.field);
  return field ? `${resolve(field.label, form.values, form.table)}: ${error.reason}` : error.reason;
}

export function renderProblems(errors: FieldError[], form: Form): TemplateResult {
  const problem = (error: FieldError) => {
    const goTo = (event: Event) =>
      ((event.target as Element).getRootNode() as ShadowRoot).getElementById(error.field)?.focus();
    if (!error.field) return html`<li>${error.reason}</li>`;
    return html`<li><button type="button" class="link" @click=${goTo}>${describeError(error, form)}</button></li>`;
  };
  return html`<div class="problems"><p>There is no result for these inputs yet.</p><ul>${errors.map(problem)}</ul></div>`;
}

export function renderProgress(computation: Computation, again: () => void) {
  const { slow, progress, cancelled, outcome } = computation;
  if (cancelled) {
    return html`<div class="status">Cancelled. <button type="button" @click=${again}>Compute again</button></div>`;
  }
  // A failure that no input is to blame for, such as a worker's, may not happen twice.
  if (outcome && "errors" in outcome && outcome.errors.every(({ field }) => !field)) {
    return html`<div class="status"><button type="button" @click=${again}>Compute again</button></div>`;
  }
  if (!slow) return outcome ? nothing : html`<div class="status waiting">Computing…</div>`;
  return html`<div class="status">
    <progress aria-label="Progress" max=${progress?.total ?? 1} value=${progress?.done ?? nothing}></progress>
    <button type="button" @click=${() => computation.cancel()}>Cancel</button></div>`;
}
