import { html, LitElement, nothing, type PropertyValues, unsafeCSS } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { repeat } from "lit/directives/repeat.js";
import type { Stats } from "../../wasm/api/public.js";
import type { Calculator, Handover } from "../calculators/calculator.js";
import { formOf } from "../calculators/evaluate.js";
import { calculators, findCalculator } from "../calculators/index.js";
import type { FieldError } from "../form/field-error.js";
import { resolve, type Values } from "../form/fields.js";
import formStyle from "../form/form.css";
import { type Form, fieldFor } from "../form/read-form.js";
import { renderSection } from "../form/render-form.js";
import { Computation } from "./computation.js";
import elementStyle from "./element.css";
import { ExamplePicker } from "./example-picker.js";
import { renderGuide, renderResult } from "./render-result.js";
import themeStyle from "./theme.css";

const announceAfterMs = 900;

/** The one element that renders every calculator. */
export class CalculatorElement extends LitElement {
  static override styles = [themeStyle, formStyle, elementStyle].map((style) => unsafeCSS(style));
  static override properties = {
    calculator: { reflect: true },
    values: { type: Object },
    codeOpen: { state: true },
    announcement: { state: true },
  };
  static loadStats: () => Promise<Stats>;

  calculator = "";
  /** The text of each field by key. Until it is set, the calculator shows its first example. */
  values: Values | undefined;

  private codeOpen = false;
  private announcement = "";
  private announceTimer: ReturnType<typeof setTimeout> | undefined;
  private form: Form | undefined;
  private heldHeight = 0;
  private readonly examples = new ExamplePicker((values) => this.replaceValues(values));
  private readonly computation = new Computation(CalculatorElement.loadStats, () => this.computed());

  private get definition(): Calculator | undefined {
    return findCalculator(this.calculator);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.hasUpdated) this.recompute();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.computation.stop();
  }

  protected override shouldUpdate(changed: PropertyValues): boolean {
    if (!changed.has("calculator") && !changed.has("values")) return true;
    if (this.hasUpdated && !changed.has("values")) this.values = undefined;
    this.recompute();
    // The computation asks for a render, before the next paint at the latest.
    return !this.hasUpdated || !this.definition;
  }

  private recompute(): void {
    const { definition } = this;
    if (!definition) return;
    this.form = formOf(definition, this.values ?? definition.examples[0].values);
    this.computation.start(definition, this.form);
  }

  private computed(): void {
    this.requestUpdate();
    const { outcome } = this.computation;
    // The page would jump if the results' space closed while they are being computed.
    if (!outcome) this.heldHeight ||= this.renderRoot.querySelector<HTMLElement>(".outcome")?.offsetHeight ?? 0;
    clearTimeout(this.announceTimer);
    if (!outcome || ("view" in outcome && outcome.provisional)) return;
    this.heldHeight = 0;
    const words =
      "view" in outcome ? outcome.view.answer : outcome.errors.map((error) => this.describe(error)).join(" ");
    this.announceTimer = setTimeout(() => {
      if (this.values) this.announcement = words;
    }, announceAfterMs);
    if ("view" in outcome) this.emit("credence-result", { result: outcome.result, answer: outcome.view.answer });
  }

  private emit(name: string, detail: object): boolean {
    const init = {
      detail: { calculator: this.calculator, ...detail },
      bubbles: true,
      composed: true,
      cancelable: true,
    };
    return this.dispatchEvent(new CustomEvent(name, init));
  }

  private replaceValues(values: Values): void {
    this.values = values;
    this.emit("credence-input", { values });
  }

  private readonly change = (changes: Values) =>
    this.replaceValues({ ...(this.values ?? this.definition?.examples[0].values), ...changes });

  private readonly open = ({ calculator, values, withData }: Handover) => {
    const dataFields = withData ? (this.form?.sections[0]?.fields ?? []) : [];
    const data = Object.fromEntries(dataFields.map(({ key }) => [key, this.form?.values[key] ?? ""]));
    const next = { calculator, values: { ...data, ...values } };
    // The site turns this into navigation. A lone widget becomes the other calculator.
    if (this.emit("credence-open", next)) Object.assign(this, next);
  };

  private describe(error: FieldError): string {
    const field = this.form && fieldFor(this.form, error.field);
    return field && this.form
      ? `${resolve(field.label, this.form.values, this.form.table)}: ${error.reason}`
      : error.reason;
  }

  protected override updated(): void {
    for (const error of this.renderRoot.querySelectorAll("details:not([open]) .error")) {
      error.closest("details")?.setAttribute("open", "");
    }
  }

  private renderOutcome() {
    const { outcome } = this.computation;
    if (!outcome) return nothing;
    if ("view" in outcome) {
      const setCodeOpen = (open: boolean) => {
        this.codeOpen = open;
      };
      return renderResult(outcome, { change: this.change, open: this.open, codeOpen: this.codeOpen, setCodeOpen });
    }
    const goTo = (key: string) => this.shadowRoot?.getElementById(key)?.focus();
    return html`<div class="problems"><p>There is no result for these inputs yet.</p>
      <ul>${outcome.errors.map((error) =>
        error.field
          ? html`<li><button type="button" class="link" @click=${() => goTo(error.field)}>${this.describe(error)}</button></li>`
          : html`<li>${error.reason}</li>`,
      )}</ul></div>`;
  }

  private renderStatus() {
    const { slow, progress, cancelled, outcome } = this.computation;
    if (cancelled) {
      return html`<div class="status">Cancelled. <button type="button" @click=${this.recompute}>Compute again</button></div>`;
    }
    if (!slow) return outcome ? nothing : html`<div class="status waiting">Computing…</div>`;
    return html`<div class="status">
      <progress aria-label="Progress" max=${progress?.total ?? 1} value=${progress?.done ?? nothing}></progress>
      <button type="button" @click=${() => this.computation.cancel()}>Cancel</button></div>`;
  }

  protected override render() {
    const { definition, form } = this;
    if (!definition || !form) {
      const known = calculators.map(({ id }) => id).join(", ");
      return html`<p class="error">There is no calculator “${this.calculator}”. The calculators are ${known}.</p>`;
    }
    const { outcome } = this.computation;
    const errors = new Map(outcome && "errors" in outcome ? outcome.errors.map((error) => [error.field, error]) : []);
    const state = { values: form.values, table: form.table, errors, change: this.change };
    return keyed(
      definition,
      html`<div class="calculator" lang="en">
        <form aria-label="Inputs of ${definition.title}" @submit=${(event: Event) => event.preventDefault()}>
          <h2 class="unseen">Inputs</h2>
          ${this.examples.render(definition, this.values)}
          ${repeat(
            form.sections,
            ({ title }) => title,
            (section) => renderSection(section, state),
          )}
        </form>
        <div class="results">
          <h2 class="unseen">Results</h2>
          ${this.renderStatus()}
          <div class="outcome" aria-busy=${!outcome} .style=${`min-height: ${this.heldHeight}px`}>${this.renderOutcome()}</div>
          ${renderGuide(definition)}
        </div>
        <p class="unseen" role="status">${this.announcement}</p>
      </div>`,
    );
  }
}

/** Defines <credence-calc>. Every element shares one core, loaded when the first needs it. */
export function defineElement(load: () => Promise<Stats>): void {
  if (customElements.get("credence-calc")) return;
  let stats: Promise<Stats> | undefined;
  CalculatorElement.loadStats = () => {
    stats ??=
      typeof WebAssembly === "object"
        ? load()
        : Promise.reject(new Error("Credence needs WebAssembly, which this browser has turned off."));
    return stats;
  };
  customElements.define("credence-calc", CalculatorElement);
}
