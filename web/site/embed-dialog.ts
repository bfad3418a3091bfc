// The teacher's way to a widget: say what readers may change and see, watch the preview, and take the code.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { formOf, present } from "../calculators/evaluate.js";
import type { CalculatorElement } from "../element/calculator-element.js";
import { type Part, parts } from "../element/parts.js";
import { copyFrom, saveFile } from "../element/save.js";
import { type Control, isControl, type SliderRange } from "../form/controls.js";
import { type Field, resolve } from "../form/fields.js";
import type { Form } from "../form/read-form.js";
import type { DataChoice } from "../share/data-choices.js";
import { iframeCode, scriptCode, selfContained } from "../share/embed-code.js";
import type { Stored } from "../share/stored.js";
import { readNumber } from "../table/numbers.js";
import { choicesOf, isLocal, openDialog, renderRadios, siteAddress } from "./dialog.js";

const outputs = [
  { id: "iframe", label: "An iframe, for Canvas, Moodle and most sites" },
  { id: "script", label: "A script tag and an element, for your own HTML or Quarto" },
  { id: "file", label: "One HTML file that needs nothing else" },
];

const typedIn = (event: Event) => (event.target as HTMLInputElement).value;
const numberIn = (text = "") => readNumber(text.trim(), ".") ?? readNumber(text.trim(), ",") ?? Number.NaN;

function startingRange(field: Field, { values, table }: Form): SliderRange {
  const own = field.kind === "number" && resolve(field.slider, values, table);
  const value = numberIn(values[field.key]) || 0;
  const round = (limit: number) => Number(limit.toPrecision(2));
  if (own) return own;
  if (value > 0 && value < 1) return { min: round(Math.min(0.01, value / 2)), max: Math.max(0.99, value) };
  if (value <= 0) return { min: round(2 * value - 1), max: round(1 - 2 * value) };
  if (Number.isInteger(value)) return { min: Math.ceil(value / 4), max: 3 * value, step: 1 };
  return { min: round(value / 4), max: round(3 * value) };
}

class EmbedDialog {
  private readonly fill = openDialog("Embed this calculator", "embed");
  private readonly controls = new Map<string, Control>();
  private readonly offered: [name: string, label: string][];
  private readonly hiddenParts = new Set<string>(["paragraph", "code"]);
  private choice: DataChoice;
  private output = outputs[0] as (typeof outputs)[number];
  private site = siteAddress();
  private theme = "light";
  private code: string | Error = "";
  private height = 700;
  private stored: Stored;

  constructor(
    private readonly element: CalculatorElement,
    private readonly choices: DataChoice[],
    private readonly product: () => Promise<string>,
  ) {
    this.choice = choices[0] as DataChoice;
    this.stored = this.choice.stored;
    const view = element.outcome && "view" in element.outcome ? element.outcome.view : undefined;
    const each = (kind: string, all: { title: string }[]) =>
      all.map(({ title }, place): [string, string] => [`${kind.toLowerCase()}-${place + 1}`, `${kind}: ${title}`]);
    const named = (...names: Part[]) => names.map((name): [string, string] => [name, parts[name]]);
    this.offered = [
      ...named("answer", "notes"),
      ...(view
        ? [...each("Figure", present(view.figures)), ...each("Table", present(view.tables))]
        : named("figures", "tables")),
      ...named("paragraph", "code", "guide", "reset"),
    ];
  }

  private get form(): Form {
    return formOf(this.element.definition, this.choice.stored.values, this.choice.stored.table);
  }

  /** A reader's other inputs can bring more figures and tables, and those show too unless one was unticked. */
  private get show(): string {
    const isWhole = (kind: string) => ![...this.hiddenParts].some((name) => name.startsWith(`${kind}-`));
    const shown = this.offered.map(([name]) => name).filter((name) => !this.hiddenParts.has(name));
    return [
      ...new Set(shown.map((name) => name.replace(/^(\w+)-\d+$/, (one, kind) => (isWhole(kind) ? `${kind}s` : one)))),
    ].join(" ");
  }

  /** Makes a change, then brings the preview and the code up to date. */
  async apply(change: () => void = () => {}): Promise<void> {
    change();
    const marked = [...this.controls].filter(([, control]) => isControl(control));
    const controls = marked.some(([, control]) => control !== "free") ? Object.fromEntries(marked) : undefined;
    const stored = { ...this.choice.stored, controls, show: this.show, theme: this.theme };
    this.stored = stored;
    await this.writeCode();
  }

  private async writeCode(): Promise<void> {
    const { stored, output, height } = this;
    const site = this.site
      .trim()
      .replace(/(index\.html)?([?#].*)?$/, "")
      .replace(/\/?$/, "/");
    this.fill(this.render());
    let code: string | Error = new Error(
      "Give the web address of a Credence site, such as https://example.org/credence/",
    );
    if (/^https?:\/\/./.test(site)) {
      code =
        output.id === "script"
          ? scriptCode(stored, site)
          : await iframeCode(stored, site, this.element.definition.title, height).catch(
              () => new Error("These data are too large for an iframe's address. Take the HTML file instead."),
            );
    }
    if (stored !== this.stored || height !== this.height) return;
    this.code = code;
    this.fill(this.render());
  }

  private fitHeight(preview: Element): void {
    setTimeout(() => {
      this.height = Math.ceil(preview.clientHeight / 50) * 50 + 50;
      this.writeCode();
    }, 300);
  }

  private renderRange(field: Field, label: string, range: SliderRange): TemplateResult {
    const limit = (name: keyof SliderRange, word: string) => {
      const set = (text: string) =>
        this.controls.set(field.key, {
          ...range,
          [name]: name === "step" && !text.trim() ? undefined : numberIn(text),
        });
      return html`<label>${word}<input type="text" aria-label="${word}, ${label}" value=${range[name] ?? ""}
        @input=${(event: Event) => this.apply(() => set(typedIn(event)))}></label>`;
    };
    return html`<div class="range">${limit("min", "From")}${limit("max", "To")}${limit("step", "Step")}</div>
      ${isControl(range) ? nothing : html`<p class="error">Needs a lower and a higher number, and a step above 0.</p>`}`;
  }

  private renderControl(field: Field, form: Form): TemplateResult {
    const label = resolve(field.label, form.values, form.table);
    const control = this.controls.get(field.key) ?? this.controls.get("*") ?? "free";
    const kinds = ["Free", "Locked", "Hidden", ...(field.kind === "number" ? ["Slider"] : [])];
    const now = typeof control === "object" ? "slider" : control;
    const set = (kind: string) =>
      this.controls.set(field.key, kind === "slider" ? startingRange(field, form) : (kind as Control));
    return html`<label class="control"><span>${label}</span>
        <select data-field=${field.key} @change=${(event: Event) => this.apply(() => set(typedIn(event)))}>${kinds.map(
          (kind) =>
            html`<option value=${kind.toLowerCase()} .selected=${live(kind.toLowerCase() === now)}>${kind}</option>`,
        )}</select></label>
      ${typeof control === "object" ? this.renderRange(field, label, control) : nothing}`;
  }

  private renderInputs(): TemplateResult {
    const { form } = this;
    const all = (label: string, control: Control) => {
      const set = () => {
        this.controls.clear();
        this.controls.set("*", control);
      };
      return html`<button type="button" @click=${() => this.apply(set)}>${label}</button>`;
    };
    return html`<fieldset><legend>What readers can change</legend>
      <div class="buttons">${all("Free all", "free")}${all("Lock all", "locked")}${all("Hide all", "hidden")}</div>
      ${form.sections.map(
        ({ title, fields }) =>
          html`<h3 class="hint">${title}</h3>${fields.map((field) => this.renderControl(field, form))}`,
      )}</fieldset>`;
  }

  private renderParts(): TemplateResult {
    const flip = (name: string) => this.hiddenParts.delete(name) || this.hiddenParts.add(name);
    const setTheme = (event: Event) => {
      this.theme = typedIn(event);
    };
    return html`<fieldset><legend>What readers see</legend>${this.offered.map(
      ([name, label]) => html`<label class="tick"><input type="checkbox" .checked=${!this.hiddenParts.has(name)}
        @change=${() => this.apply(() => flip(name))}>${label}</label>`,
    )}
      <label class="control"><span>Colours</span><select @change=${(event: Event) => this.apply(() => setTheme(event))}>
        <option value="light">Light</option><option value="dark">Dark</option><option value="auto">The reader's</option>
      </select></label></fieldset>`;
  }

  private renderCode(): TemplateResult {
    const { code, stored } = this;
    if (this.output.id === "file") {
      const save = async () =>
        saveFile(
          `${stored.calculator}.html`,
          new Blob([selfContained(await this.product(), stored)], { type: "text/html" }),
        );
      return html`<button type="button" class="main" @click=${save}>Download the file</button>`;
    }
    const setSite = (event: Event) => this.apply(() => Object.assign(this, { site: typedIn(event) }));
    return html`<label for="site">Address of the Credence site that readers will load</label>
      <input id="site" type="text" value=${this.site} @input=${setSite}>
      ${isLocal(this.site) ? html`<p class="hint">This address works only on this device.</p>` : nothing}
      ${
        code instanceof Error
          ? html`<p class="error">${code.message}</p>`
          : html`<textarea aria-label="Code" rows="3" readonly .value=${code}></textarea>
            <button type="button" class="main" @click=${(event: Event) => copyFrom(event, code)}>Copy the code</button>`
      }`;
  }

  private render(): TemplateResult {
    const { stored, choices } = this;
    const pick = (changes: object) => this.apply(() => Object.assign(this, changes));
    return html`<div class="settings">
        ${choices.length > 1 ? renderRadios("What the widget holds", choices, this.choice, (choice) => pick({ choice })) : nothing}
        ${this.renderInputs()}${this.renderParts()}
      </div>
      <div class="outputs">
        <section class="code">
          ${renderRadios("What to take", outputs, this.output, (output) => pick({ output }))}
          <div>${this.renderCode()}</div>
        </section>
        <h3>Preview</h3>
        <p class="hint">It starts from the inputs on the page behind this dialog.</p>
        <credence-calc loading="eager" calculator=${stored.calculator} theme=${stored.theme} show=${stored.show}
          .values=${stored.values} .table=${stored.table} .controls=${stored.controls}
          @credence-result=${(event: Event) => this.fitHeight(event.target as Element)}></credence-calc>
      </div>`;
  }
}

/** `product` gives the text of credence.html. */
export async function openEmbed(element: CalculatorElement, product: () => Promise<string>): Promise<void> {
  await new EmbedDialog(element, await choicesOf(element), product).apply();
}
