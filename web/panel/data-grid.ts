// Shows how each cell was read, and lets it be corrected. Only the cells in view exist.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { typedCell } from "../table/cells.js";
import { readerOf, withCell } from "../table/packed.js";
import { holdsNumbers, profileOf } from "../table/profile.js";
import type { Column, Table } from "../table/table.js";

const rowHeight = 26;
const columnWidth = 84;
const rowsInView = 7;
const columnsInView = 10;
/** Browsers cap an element's height, so a long table scrolls in proportion. */
const mostScrollHeight = 4_000_000;

const span = (from: number, length: number, end: number) =>
  Array.from({ length: Math.min(length, end - from) }, (_, index) => from + index);

export class DataGrid {
  private scrolled = { share: 0, left: 0 };
  /** The last position set by `focusCell`, whose row is finer than a pixel can tell. */
  private scrolledTo = -1;
  private typing: { row: number; column: number; text: string } | undefined;
  /** A large table is shown with its corrections only once it is prepared, and more may be typed before then. */
  private corrected: { from: Table; table: Table } | undefined;

  constructor(
    private readonly redraw: () => Promise<unknown>,
    private readonly replace: (table: Table) => void,
  ) {}

  private firstRow({ rowNumbers }: Table): number {
    return Math.round(this.scrolled.share * Math.max(0, rowNumbers.length - rowsInView));
  }

  private edit(shown: Table, row: number, column: number, text: string): void {
    this.typing = { row, column, text };
    const table = this.corrected?.from === shown ? this.corrected.table : shown;
    const columns = table.columns.with(column, withCell(table.columns[column] as Column, row, typedCell(text)));
    this.corrected = { from: shown, table: { ...table, columns } };
    this.replace(this.corrected.table);
  }

  /** Scrolls as little as brings the cell into view. */
  async focusCell(grid: Element, table: Table, row: number, column: number): Promise<void> {
    if (!table.columns[column] || table.rowNumbers[row] === undefined) return;
    const first = Math.min(row, Math.max(this.firstRow(table), row - rowsInView + 1));
    const share = first / Math.max(1, table.rowNumbers.length - rowsInView);
    const top = share * (grid.scrollHeight - grid.clientHeight);
    const left = Math.min(
      column * columnWidth,
      Math.max(grid.scrollLeft, (column + 2) * columnWidth - grid.clientWidth),
    );
    grid.scrollTo({ top, left });
    this.scrolled = { share, left };
    this.scrolledTo = grid.scrollTop;
    await this.redraw();
    grid.querySelector<HTMLElement>(`[data-cell="${row},${column}"]`)?.focus({ preventScroll: true });
  }

  private onScroll(grid: Element): void {
    const share = grid.scrollTop / Math.max(1, grid.scrollHeight - grid.clientHeight);
    const kept = grid.scrollTop === this.scrolledTo;
    this.scrolled = { share: kept ? this.scrolled.share : Math.min(1, Math.max(0, share)), left: grid.scrollLeft };
    this.redraw();
  }

  private onKey(event: KeyboardEvent, table: Table, row: number, column: number): void {
    const input = event.target as HTMLInputElement;
    const steps: Record<string, [number, number] | false> = {
      ArrowUp: [-1, 0],
      ArrowDown: [1, 0],
      Enter: [1, 0],
      PageUp: [-Math.min(row, rowsInView), 0],
      PageDown: [Math.min(table.rowNumbers.length - 1 - row, rowsInView), 0],
      ArrowLeft: input.selectionStart === 0 && [0, -1],
      ArrowRight: input.selectionEnd === input.value.length && [0, 1],
    };
    const step = steps[event.key];
    if (!step) return;
    event.preventDefault();
    this.focusCell(input.closest(".grid") as Element, table, row + step[0], column + step[1]);
  }

  private renderCell(table: Table, row: number, index: number, tabStop: boolean, locked: boolean): TemplateResult {
    const column = table.columns[index] as Column;
    const cell = readerOf(column)(row);
    const { typing } = this;
    const text = typing?.row === row && typing.column === index ? typing.text : String(cell ?? "");
    const stray = typeof cell === "string" && holdsNumbers(column);
    const leave = () => {
      this.typing = undefined;
      this.redraw();
    };
    return html`<div role="gridcell" aria-colindex=${index + 2}><input data-cell="${row},${index}"
      class=${typeof cell === "string" ? "word" : "number"} aria-invalid=${stray} placeholder="missing"
      aria-label="${column.name}, row ${table.rowNumbers[row]}" tabindex=${tabStop ? 0 : -1} ?readonly=${locked}
      autocomplete="off" spellcheck="false" .value=${live(text)} @blur=${leave}
      @input=${(event: Event) => this.edit(table, row, index, (event.target as HTMLInputElement).value)}
      @keydown=${(event: KeyboardEvent) => this.onKey(event, table, row, index)}></div>`;
  }

  render(table: Table, locked: boolean): TemplateResult {
    if (this.corrected?.from !== table) this.corrected = undefined;
    const { columns, rowNumbers } = table;
    const rows = span(this.firstRow(table), rowsInView, rowNumbers.length);
    const firstColumn = Math.min(Math.floor(this.scrolled.left / columnWidth), columns.length - 1);
    const shown = span(firstColumn, columnsInView, columns.length);
    const hidden = Math.min((rowNumbers.length - rows.length) * rowHeight, mostScrollHeight);
    const sizes = {
      "--row": `${rowHeight}px`,
      "--column": `${columnWidth}px`,
      "--rows": rows.length + 1,
      "--columns": columns.length,
      "--skipped": firstColumn,
      "--digits": String(rowNumbers.at(-1)).length,
      "--hidden": `${hidden}px`,
    };
    // Set as a property, since a strict content security policy forbids the attribute.
    const style = Object.entries(sizes)
      .map(([name, size]) => `${name}: ${size}`)
      .join(";");
    const strayIn = columns.findIndex((column) => holdsNumbers(column) && profileOf(column).texts > 0);
    const showStray = (event: Event) => {
      const grid = (event.target as Element).previousElementSibling as Element;
      this.focusCell(grid, table, profileOf(columns[strayIn] as Column).firstText, strayIn);
    };
    const heading = (index: number) =>
      html`<div role="columnheader" class=${holdsNumbers(columns[index] as Column) ? "number" : "word"} aria-colindex=${index + 2} title=${columns[index]?.name}>${columns[index]?.name}</div>`;
    const renderRow = (row: number) => html`<div role="row" aria-rowindex=${row + 2}>
      <div role="rowheader">${rowNumbers[row]}</div>
      ${repeat(
        shown,
        (index) => index,
        (index) => this.renderCell(table, row, index, row === rows[0] && index === firstColumn, locked),
      )}</div>`;
    return html`<div class="grid" .style=${style} @scroll=${(event: Event) => this.onScroll(event.target as Element)}>
        <div class="extent"><div role="grid" aria-label="The table, as it was read"
          aria-rowcount=${rowNumbers.length + 1} aria-colcount=${columns.length + 1}>
          <div role="row" aria-rowindex="1"><div role="columnheader">Row</div>${shown.map(heading)}</div>
          ${repeat(rows, (row) => row, renderRow)}
        </div></div>
      </div>
      ${strayIn >= 0 ? html`<button type="button" @click=${showStray}>Show the text among the numbers</button>` : nothing}`;
  }
}
