// The ways in for a table: paste, type, drop or pick. Every calculator's data section holds this panel.
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import type { ReadOptions } from "../table/read-options.js";
import type { ReadTable } from "../table/read-table.js";
import type { ReadRequest, Refusal } from "../table/reader-service.js";
import type { Table } from "../table/table.js";
import { counted } from "../words/format.js";
import { DataGrid } from "./data-grid.js";
import { loadTable } from "./load-table.js";

export interface PanelHost {
  redraw(): Promise<unknown>;
  /** A new table was read, or with none, the table was cleared. */
  load(table: Table | undefined): void;
  /** A cell was corrected. */
  correct(table: Table): void;
}

export interface Access {
  load: boolean;
  correct: boolean;
  clear: boolean;
}

/** How each table was read, so that it can be read again from another sheet. Lost once a cell is corrected. */
const requests = new WeakMap<Table, ReadRequest>();
const longestKeptPaste = 200_000;

export class DataPanel {
  private reading: AbortController | undefined;
  private refused: (Refusal & { request: ReadRequest }) | undefined;
  private typed = "";
  private grid: DataGrid;

  constructor(private readonly host: PanelHost) {
    this.grid = this.newGrid();
  }

  private newGrid(): DataGrid {
    return new DataGrid(this.host.redraw, this.host.correct);
  }

  async read(source: string | File, options: ReadOptions = {}): Promise<void> {
    this.stop();
    const reading = new AbortController();
    this.reading = reading;
    this.refused = undefined;
    this.host.redraw();
    const request = { source, options };
    const outcome = await loadTable(request, reading.signal).catch((error) => ({
      reason: String(error.reason ?? error),
      readings: [],
    }));
    if (reading.signal.aborted) return;
    this.reading = undefined;
    if ("reason" in outcome) {
      this.refused = { ...outcome, request };
      if (typeof source === "string" && source.length <= longestKeptPaste) this.typed = source;
    } else {
      requests.set(outcome, request);
      this.typed = "";
      this.grid = this.newGrid();
      this.host.load(outcome);
    }
    this.host.redraw();
  }

  stop(): void {
    this.reading?.abort();
    this.reading = undefined;
  }

  private readAgain({ source, options }: ReadRequest, changes: ReadOptions): void {
    this.read(source as string | File, { ...options, ...changes });
  }

  private renderWaysIn(table: Table | undefined, clear: boolean): TemplateResult {
    const type = (event: Event) => {
      this.typed = (event.target as HTMLTextAreaElement).value;
      this.host.redraw();
    };
    const paste = (event: ClipboardEvent) => {
      const text = event.clipboardData?.getData("text/plain") ?? "";
      if (this.typed || !/[\r\n]/.test(text)) return;
      event.preventDefault();
      this.read(text);
    };
    const pick = (event: Event) => {
      const input = event.target as HTMLInputElement;
      if (input.files?.[0]) this.read(input.files[0]);
      input.value = "";
    };
    const prompt = table ? "Paste or drop other data here" : "Paste cells with their headings, or drop a file here";
    return html`<textarea aria-label=${prompt} placeholder=${prompt} rows=${table && !this.typed ? 1 : 4} wrap=${this.typed ? "off" : "soft"}
        spellcheck="false" aria-describedby="table-status" .value=${live(this.typed)} @input=${type} @paste=${paste}></textarea>
      <div class="buttons">
        ${this.typed ? html`<button type="button" @click=${() => this.read(this.typed)}>Read these cells</button>` : nothing}
        <label class="button">Choose a file<input class="unseen" type="file" accept=".csv,.tsv,.txt,.dat,.xlsx" @change=${pick}></label>
        ${clear ? html`<button type="button" @click=${() => this.host.load(undefined)}>Clear the table</button>` : nothing}
      </div>`;
  }

  private renderStatus() {
    const { reading, refused } = this;
    if (reading) {
      const cancel = () => {
        this.stop();
        this.host.redraw();
      };
      return html`<div class="status"><progress aria-label="Reading"></progress>
        <button type="button" @click=${cancel}>Cancel</button></div>`;
    }
    if (!refused) return nothing;
    return html`<p class="error">${refused.reason}</p>
      ${refused.readings.map(
        ({ label, options }) =>
          html`<button type="button" @click=${() => this.readAgain(refused.request, options)}>${label}</button>`,
      )}`;
  }

  private renderReading(table: Partial<ReadTable> & Table) {
    const request = requests.get(table);
    if (!request) return nothing;
    const { sheets = [], sheet, header } = table;
    const pickSheet = (event: Event) =>
      this.read(request.source as File, { sheet: (event.target as HTMLSelectElement).value });
    return html`${
      sheets.length > 1
        ? html`<div class="field"><label for="sheet">Sheet</label><select id="sheet" @change=${pickSheet}>
          ${sheets.map((name) => html`<option value=${name} .selected=${live(name === sheet)}>${name}</option>`)}</select></div>`
        : nothing
    }
      <div class="field"><label class="tick"><input type="checkbox" .checked=${live(Boolean(header))}
        @change=${() => this.readAgain(request, { header: !header })}>The first row holds headings</label></div>`;
  }

  private renderTable(table: Partial<ReadTable> & Table, locked: boolean): TemplateResult {
    const size = `${counted(table.rowNumbers.length, "row")}, ${counted(table.columns.length, "column")}`;
    return html`<p class="table-name">${table.name ? html`<b>${table.name}</b>: ` : nothing}${size}</p>
      ${keyed(this.grid, this.grid.render(table, locked))}
      ${table.notes?.map((note) => html`<p class="hint">${note}</p>`)}
      ${locked ? nothing : this.renderReading(table)}`;
  }

  render(table: Table | undefined, { load, correct, clear }: Access): TemplateResult {
    return html`<div class="data-panel">
      ${load ? this.renderWaysIn(table, clear) : nothing}
      <div id="table-status" class="help" role="status">${this.renderStatus()}</div>
      ${table ? this.renderTable(table, !correct) : nothing}
    </div>`;
  }
}
