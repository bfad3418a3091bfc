import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Calculator } from "../calculators/calculator.js";
import type { Values } from "../form/fields.js";

const sameValues = (a: Values, b: Values) => Object.keys({ ...a, ...b }).every((key) => a[key] === b[key]);

/** Chooses a worked example, and keeps the user's own inputs to return to. */
export class ExamplePicker {
  private readonly own = new Map<Calculator, Values>();

  constructor(private readonly show: (values: Values) => void) {}

  render(calculator: Calculator, values = calculator.examples[0].values): TemplateResult {
    const { examples } = calculator;
    const current = examples.find((example) => sameValues(example.values, values));
    if (!current) this.own.set(calculator, values);
    const own = this.own.get(calculator);
    const pick = (event: Event) =>
      this.show(examples[Number((event.target as HTMLSelectElement).value)]?.values ?? own ?? values);
    return html`<div class="field examples"><label for="example">Example</label>
      <select id="example" @change=${pick}>
        ${own ? html`<option value="own" .selected=${live(!current)}>Your own inputs</option>` : nothing}
        ${examples.map(
          (example, index) =>
            html`<option value=${index} .selected=${live(example === current)}>${example.title}</option>`,
        )}
      </select>
      ${current ? html`<p class="hint">${current.source}</p>` : nothing}
    </div>`;
  }
}
