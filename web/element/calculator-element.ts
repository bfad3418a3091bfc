import { html, LitElement, nothing, type PropertyValues, unsafeCSS } from "lit";
import { cache } from "lit/directives/cache.js";
import { keyed } from "lit/directives/keyed.js";
import { repeat } from "lit/directives/repeat.js";
import type { Stats } from "../../wasm/api/public.js";
import { type Calculator, type Handover, loadedCalculators } from "../calculators/calculator.js";
import { dataValues, forNewTable, keeping } from "../calculators/carry-over.js";
import { formOf, type Outcome } from "../calculators/evaluate.js";
import { isPrepared, prepare } from "../data/prepare.js";
import { type Controls, controlOf, isFixed } from "../form/controls.js";
import type { Section, Values } from "../form/fields.js";
import formStyle from "../form/form.css";
import type { Form } from "../form/read-form.js";
import { renderSection, visibleSections } from "../form/render-form.js";
import { DataPanel } from "../panel/data-panel.js";
import panelStyle from "../panel/panel.css";
import { catchTables } from "../panel/ways-in.js";
import type { Table } from "../table/table.js";
import { quoted } from "../words/format.js";
import { Announcer } from "./announcer.js";
import { faultIn, fromJson, isRecord, tableFrom, valuesFrom } from "./attributes.js";
import { Computation } from "./computation.js";
import controlsStyle from "./controls.css";
import elementStyle from "./element.css";
import { ExamplePicker } from "./example-picker.js";
import { whenNearScreen } from "./near-screen.js";
import { type Shows, showing } from "./parts.js";
import { renderPrinted } from "./printed.js";
import { describeError, renderProblems, renderProgress } from "./render-progress.js";
import { renderGuide, renderResult } from "./render-result.js";
import themeStyle from "./theme.css";

/** What the element shows. The page's author sets the start, and the reader moves on from it. */
export interface Analysis {
  calculator: string;
  values: Values;
  table: Table | undefined;
}

const json = { converter: { fromAttribute: fromJson } };

const afterPaint = (work: () => void) => requestAnimationFrame(() => setTimeout(work));

/** The one element that renders every calculator. docs/embedding.md describes its attributes and events. */
export class CalculatorElement extends LitElement {
  static override styles = [themeStyle, controlsStyle, formStyle, elementStyle, panelStyle].map((style) =>
    unsafeCSS(style),
  );
  static override properties = { calculator: {}, values: json, table: json, controls: json, show: {}, loading: {} };
  static loadStats: () => Promise<Stats>;

  // Declared only, so that properties set before the element is defined are kept.
  declare calculator: string | undefined;
  declare values: unknown;
  declare table: unknown;
  declare controls: Controls | undefined;
  declare show: string | undefined;
  declare loading: "lazy" | "eager" | undefined;

  /** The inputs as they stand. */
  current: Analysis = { calculator: "", values: {}, table: undefined };
  form: Form | undefined;

  private fault: string | undefined;
  private touched = false;
  private started = false;
  /** The very first answer is painted before its figures and tables are made. */
  private answerOnly = true;
  /** So is the form, where the answer is ready for the first frame. */
  private firstFrame = true;
  private codeOpen = false;
  private heldHeight = 0;
  private stopWaiting: (() => void) | undefined;
  private readonly announcer = new Announcer(() => this.requestUpdate());
  private readonly examples = new ExamplePicker((values) => this.moveTo({ values }));
  private readonly computation = new Computation(CalculatorElement.loadStats, () => this.computed());
  private readonly panel = new DataPanel({
    redraw: () => {
      this.requestUpdate();
      return this.updateComplete;
    },
    load: (table) => {
      const { values, table: old } = this.current;
      this.moveTo({ table, values: table ? forNewTable(this.definition, values, old !== undefined) : values });
    },
    correct: (table) => this.moveTo({ table, values: keeping(this.current.values, (key) => key !== "table") }),
  });

  get definition(): Calculator {
    return loadedCalculators.get(this.current.calculator) as Calculator;
  }

  get outcome(): Outcome | undefined {
    return this.computation.outcome;
  }

  /** Changes some fields, as if they had been typed. */
  change(values: Record<string, unknown>): void {
    this.performUpdate();
    this.moveTo({ values: { ...this.current.values, ...valuesFrom(values) } });
  }

  /** Goes back to what the attributes and properties say. */
  reset(): void {
    const { calculator = "", values, table, controls, show } = this;
    const definition = loadedCalculators.get(calculator);
    const written = this.hasAttribute("values") || !isRecord(values) ? values : undefined;
    this.fault = definition
      ? faultIn(definition, { values: written, table, controls, show })
      : `There is no calculator ${quoted(calculator)}. The calculators are ${[...loadedCalculators.keys()].join(", ")}.`;
    const given = isRecord(values) ? valuesFrom(values) : table ? {} : definition?.examples[0].values;
    // A table with nothing said about the source is there to be used.
    const implied = table && definition?.data?.fromTable && this.hasAttribute("table") ? { source: "table" } : {};
    this.current = { calculator, values: { ...implied, ...given } as Values, table: tableFrom(table) };
    this.touched = false;
    this.recompute();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const start = () => {
      this.started = true;
      if (this.hasUpdated) this.recompute();
    };
    if (this.started || this.loading === "eager") start();
    else this.stopWaiting = whenNearScreen(this, start);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stopWaiting?.();
    this.computation.release();
    this.announcer.say();
    this.panel.stop();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!this.hasUpdated || ["calculator", "values", "table", "controls", "show"].some((name) => changed.has(name)))
      this.reset();
  }

  protected override firstUpdated(): void {
    afterPaint(() => {
      this.firstFrame = false;
      this.requestUpdate();
    });
    catchTables(this.renderRoot as ShadowRoot, () => (this.takesTable ? this.readTable : undefined));
  }

  private get takesTable(): boolean {
    return !this.fault && Boolean(this.definition.data?.fromTable) && this.isFree("source");
  }

  /** Correcting an example's table makes it the loaded one, so that is allowed only while there is no other. */
  private panelAccess({ table }: Form) {
    const own = this.current.table;
    const isOwn = own !== undefined && (own === table || !isPrepared(own));
    return { load: this.takesTable, correct: this.takesTable && (!own || isOwn), clear: isOwn };
  }

  private readonly readTable = (source: string | File) => {
    this.moveTo({ values: forNewTable(this.definition, this.current.values, this.current.table !== undefined) });
    this.panel.read(source);
  };

  /** The computation asks for a render, before the next paint at the latest. */
  private readonly recompute = () => {
    const ready = this.started && this.isConnected && !this.fault;
    const { values, table } = this.current;
    // Until a large table is prepared, the form stays on the last one and there is no result.
    const waiting = ready && table && !isPrepared(table);
    if (waiting) prepare(table).then(() => table === this.current.table && this.recompute());
    this.form = ready ? formOf(this.definition, values, waiting ? this.form?.table : table) : undefined;
    if (this.form && !waiting) return void this.computation.start(this.definition, this.form);
    this.computation.release();
    this.computed();
  };

  private moveTo(changes: Partial<Analysis>): void {
    this.current = { ...this.current, ...changes };
    this.touched = true;
    this.recompute();
    this.emit("credence-input", this.current);
  }

  private readonly isFree = (key: string) => !isFixed(controlOf(this.controls, key));

  /** A reader's change, which cannot reach locked or hidden fields, even by dragging. */
  private readonly edit = (changes: Values) =>
    this.change(keeping(changes, (key) => key.startsWith("agreed.") || this.isFree(key)));

  private readonly open = ({ calculator, values, withData }: Handover) => {
    const data = withData && this.form ? dataValues(this.definition, this.form) : {};
    const next = { calculator, values: { ...data, ...values } };
    // The site turns this into navigation. A lone widget becomes the other calculator.
    if (this.emit("credence-open", next)) this.moveTo(next);
  };

  private computed(): void {
    this.requestUpdate();
    const { outcome, form } = this;
    // The page would jump if the results' space closed while they are being computed.
    if (!outcome) this.heldHeight ||= this.renderRoot.querySelector<HTMLElement>(".outcome")?.offsetHeight ?? 0;
    this.announcer.say();
    if (!outcome || !form || ("view" in outcome && outcome.provisional)) return;
    this.heldHeight = 0;
    if ("view" in outcome) {
      const { view, result } = outcome;
      if (this.touched && showing(this.show)("answer")) this.announcer.say(view.answer);
      this.emit("credence-result", { ...this.current, result, answer: view.answer, paragraph: view.paragraph });
    } else if (this.touched) this.announcer.say(outcome.errors.map((error) => describeError(error, form)).join(" "));
  }

  private emit(name: string, detail: object): boolean {
    return this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true, cancelable: true }));
  }

  protected override updated(): void {
    if (this.answerOnly && this.outcome) {
      this.answerOnly = false;
      afterPaint(() => this.requestUpdate());
    }
    for (const error of this.renderRoot.querySelectorAll("details:not([open]) .error")) {
      error.closest("details")?.setAttribute("open", "");
    }
  }

  private renderForm(form: Form, sections: Section[], shows: Shows) {
    const { outcome, definition, controls, takesTable } = this;
    if (sections.length === 0) return nothing;
    if (this.firstFrame) return html`<form></form>`;
    const errors = new Map(outcome && "errors" in outcome ? outcome.errors.map((error) => [error.field, error]) : []);
    // The panel itself asks for a table.
    if (form.values.source === "table" && !form.table) errors.delete("source");
    const state = { ...form, errors, controls, change: this.edit, readCells: takesTable ? this.readTable : undefined };
    const panel = form.values.source === "table" ? this.panel.render(form.table, this.panelAccess(form)) : nothing;
    const resettable = shows("reset") && sections.some(({ fields }) => fields.some(({ key }) => this.isFree(key)));
    return html`<form aria-label="Inputs of ${definition.title}" @submit=${(event: Event) => event.preventDefault()}>
      <h2 class="unseen">Inputs</h2>
      ${shows("examples") && !controls ? this.examples.render(definition, this.current.values) : nothing}
      ${repeat(
        sections,
        ({ title }) => title,
        (section) => renderSection(section, state, panel),
      )}
      ${resettable ? html`<button type="button" class="reset" @click=${() => this.reset()}>Reset</button>` : nothing}
    </form>`;
  }

  private renderOutcome(form: Form, shows: Shows) {
    const { outcome, codeOpen } = this;
    if (!outcome) return nothing;
    if ("errors" in outcome) return renderProblems(outcome.errors, form);
    const setCodeOpen = (open: boolean) => {
      this.codeOpen = open;
      this.requestUpdate();
    };
    // Another calculator's fields would not be under the author's controls.
    const shown: Shows = (part, place) =>
      shows(part, place) && !(part === "next" && this.controls) && (part === "answer" || !this.answerOnly);
    return renderResult(outcome, {
      shows: shown,
      isFree: this.isFree,
      change: this.edit,
      open: this.open,
      codeOpen,
      setCodeOpen,
    });
  }

  protected override render() {
    const { definition, form, fault } = this;
    if (fault) return html`<div class="widget"><p class="error" role="alert">Credence: ${fault}</p></div>`;
    if (!form) return html`<div class="widget"></div>`;
    const shows = showing(this.show);
    const sections = visibleSections(form.sections, this.controls);
    return keyed(
      definition,
      html`<div class="widget" lang="en" dir="ltr"><div class="calculator">
        ${this.renderForm(form, sections, shows)}
        <div class="results">
          <h2 class="unseen">Results</h2>
          ${renderProgress(this.computation, this.recompute)}
          <div class="outcome" aria-busy=${!this.outcome} .style=${`min-height: ${this.heldHeight}px`}>${cache(this.renderOutcome(form, shows))}</div>
          ${shows("guide") && !this.answerOnly ? renderGuide(definition) : nothing}
          ${this.answerOnly ? nothing : renderPrinted(definition, sections, form)}
        </div>
        <p class="unseen" role="status">${this.announcer.words}</p>
      </div></div>`,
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
