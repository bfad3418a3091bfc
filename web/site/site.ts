// The site is navigation around the one element.
import { html, render } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { type Stats, version } from "../../wasm/api/public.js";
import type { Calculator } from "../calculators/calculator.js";
import { findCalculator } from "../calculators/index.js";
import { defineElement } from "../element/calculator-element.js";
import type { Values } from "../form/fields.js";
import { goals, renderHome } from "./home.js";

type ValuesEvent = CustomEvent<{ calculator: string; values: Values }>;

/** What was typed into each calculator, so that it is still there after a visit to another. */
const typed = new Map<string, Values>();

function remember({ detail }: ValuesEvent): void {
  typed.set(detail.calculator, detail.values);
}

function handOver(event: ValuesEvent): void {
  event.preventDefault();
  remember(event);
  if (location.hash === `#/${event.detail.calculator}`) showRoute();
  else location.hash = `#/${event.detail.calculator}`;
}

function renderCalculator(calculator: Calculator) {
  return html`<header class="title">
      <p class="trail"><a href="#/">${goals[calculator.goal].title}</a> · ${calculator.topic}</p>
      <h1 tabindex="-1">${calculator.title}</h1>
      <p>${calculator.summary}</p>
    </header>
    <credence-calc calculator=${calculator.id} .values=${typed.get(calculator.id)}
      @credence-input=${remember} @credence-open=${handOver}></credence-calc>`;
}

function showRoute(): void {
  const id = location.hash.replace(/^#\/?/, "");
  const calculator = findCalculator(id);
  document.title = calculator ? `${calculator.title} · Credence` : "Credence: statistics for small studies";
  const page = calculator ? renderCalculator(calculator) : renderHome(id);
  render(keyed(id, page), document.querySelector("main") as HTMLElement);
}

export function startSite(load: () => Promise<Stats>): void {
  defineElement(load);
  document.querySelector("#version")?.append(version);
  showRoute();
  addEventListener("hashchange", () => {
    showRoute();
    scrollTo(0, 0);
    document.querySelector("h1")?.focus();
  });
}
