// The site is navigation around the one element.
import { html, nothing, render, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { type Stats, version } from "../../wasm/api/public.js";
import { exampleTables, loadedCalculators } from "../calculators/calculator.js";
import { defineElement } from "../element/calculator-element.js";
import type { Stored } from "../share/stored.js";
import { quoted } from "../words/format.js";
import { type PageActions, renderCalculator } from "./calculator-page.js";
import { helpPage } from "./help.js";
import { Session } from "./session.js";

/** What differs between the hosted site and the single file. */
export interface Edition {
  load(): Promise<Stats>;
  /** The text of credence.html. */
  product(): Promise<string>;
}

/** The home page lists every calculator, so importing it loads them all. */
const loadAll = () => import("./home.js");

const route = () => {
  const [, path = "", packed] = /^#?\/?([^?]*)(?:\?(.*))?$/s.exec(location.hash) ?? [];
  return { path, packed };
};

class Site implements PageActions {
  readonly session = new Session();

  constructor(readonly product: Edition["product"]) {}

  readonly go = (calculator: string) => {
    if (location.hash === `#/${calculator}`) this.showRoute();
    else location.hash = `#/${calculator}`;
  };

  private show(title: string | undefined, page: TemplateResult, problem?: string): void {
    document.title = title ? `${title} · Credence` : "Credence: statistics for small studies";
    const alert = problem ? html`<p class="notice error" role="alert">${problem}</p>` : nothing;
    render(keyed({}, html`${alert}${page}`), document.querySelector("main") as HTMLElement);
  }

  private async showHome(problem: string): Promise<void> {
    this.show(undefined, (await loadAll()).renderHome(), problem);
  }

  private adopt({ calculator, values, table }: Stored): void {
    this.session.setValues(calculator, values);
    if (table) this.session.setTable(table);
  }

  async showRoute(): Promise<void> {
    const { path, packed } = route();
    if (packed !== undefined) return this.openLink(packed);
    const exampleTable = this.session.valuesOf(path)?.table;
    if (!loadedCalculators.has(path) || (exampleTable && !exampleTables.has(exampleTable))) await loadAll();
    const calculator = loadedCalculators.get(path);
    if (route().path !== path) return;
    if (calculator) return this.show(calculator.title, renderCalculator(calculator, this));
    const help = /^help(\/|$)/.test(path) && (await helpPage(path.slice(5)));
    if (route().path !== path) return;
    if (help) this.show(help.title, help.content);
    else await this.showHome(path && `There is no page ${quoted(path)}.`);
  }

  private async openLink(packed: string): Promise<void> {
    try {
      const stored = await (await import("./tools.js")).unpackLink(packed);
      this.adopt(stored);
      // The address would go stale with the first change, and should not show data to onlookers.
      history.replaceState(null, "", `#/${stored.calculator}`);
      await this.showRoute();
    } catch (error) {
      await this.showHome(`This link ${(error as Error).message}`);
    }
  }

  async openFile(file: File): Promise<void> {
    try {
      const stored = await (await import("./tools.js")).openFile(file);
      this.adopt(stored);
      this.go(stored.calculator);
    } catch (error) {
      history.pushState(null, "", "#/");
      const advice = /\.(csv|tsv|txt|xlsx)$/i.test(file.name)
        ? " To load data, choose a calculator, then Spreadsheet."
        : "";
      await this.showHome(`The file ${quoted(file.name)} ${(error as Error).message}${advice}`);
    }
  }
}

async function startEmbedded(inFile: string | undefined): Promise<void> {
  const tools = await import("./tools.js");
  const show = () =>
    tools.showEmbedded(async () => (inFile ? tools.readStored(inFile) : tools.unpackLink(route().packed ?? "")));
  addEventListener("hashchange", () => location.reload());
  await show();
}

/** Returns whether this is the whole site, and not one embedded calculator. */
export function startSite({ load, product }: Edition): boolean {
  defineElement(load);
  const inFile = document.querySelector("script#analysis")?.textContent ?? undefined;
  if (inFile || route().path === "embed") {
    document.body.className = "embedded";
    startEmbedded(inFile);
    return false;
  }
  const site = new Site(product);
  (document.querySelector("#version") as HTMLElement).textContent = version;
  site.showRoute();
  addEventListener("hashchange", async () => {
    if (route().path === "embed") return location.reload();
    await site.showRoute();
    scrollTo(0, 0);
    document.querySelector("h1")?.focus();
  });
  document.querySelector("#open")?.addEventListener("change", (event) => {
    const input = event.target as HTMLInputElement;
    if (input.files?.[0]) site.openFile(input.files[0]);
    input.value = "";
  });
  addEventListener("beforeunload", (event) => site.session.fragile && event.preventDefault());
  // A file dropped beside a calculator would otherwise replace the page.
  for (const type of ["dragover", "drop"]) {
    addEventListener(
      type,
      (event) => (event as DragEvent).dataTransfer?.types.includes("Files") && event.preventDefault(),
    );
  }
  return true;
}
