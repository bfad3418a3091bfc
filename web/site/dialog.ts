import { html, render, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Answered } from "../calculators/evaluate.js";
import { CalculatorElement } from "../element/calculator-element.js";
import type { Form } from "../form/read-form.js";
import { type DataChoice, dataChoices } from "../share/data-choices.js";

/** Opens a modal dialog, and returns what fills it. */
export function openDialog(title: string, kind: string): (content: TemplateResult) => void {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.className = kind;
  dialog.setAttribute("aria-label", title);
  dialog.addEventListener("close", () => dialog.remove());
  return (content) => {
    render(
      html`<header><h2>${title}</h2><button type="button" @click=${() => dialog.close()}>Close</button></header>${content}`,
      dialog,
    );
    if (dialog.isConnected && !dialog.open) dialog.showModal();
  };
}

export async function choicesOf({ definition, form, outcome }: CalculatorElement): Promise<DataChoice[]> {
  const answered: Answered | undefined = outcome && "view" in outcome ? outcome : undefined;
  return dataChoices(definition, form as Form, answered, await CalculatorElement.loadStats());
}

export function renderRadios<T extends { label: string }>(legend: string, all: T[], picked: T, pick: (one: T) => void) {
  return html`<fieldset><legend>${legend}</legend>${all.map(
    (one) => html`<label class="tick"><input type="radio" name=${legend} .checked=${live(one === picked)}
      @change=${() => pick(one)}>${one.label}</label>`,
  )}</fieldset>`;
}

/** The address of the site's folder, unless this is the single file. */
export const siteAddress = () => (location.protocol === "file:" ? "" : new URL(".", location.href).href);

export const isLocal = (address: string) => /^(file:|https?:\/\/(localhost|127\.|\[::1\]))/.test(address);
