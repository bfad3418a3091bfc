// The page as nothing but one calculator: in an iframe, or as a file of its own. It stores nothing.
import { html, render } from "lit";
import { findCalculator } from "../calculators/index.js";
import type { Stored } from "../share/stored.js";

export async function showEmbedded(read: () => Promise<Stored>): Promise<void> {
  const main = document.querySelector("main") as HTMLElement;
  // Canvas resizes a frame on this message, and any other page can do the same. It holds the height alone.
  new ResizeObserver(() => {
    parent.postMessage({ subject: "lti.frameResize", height: Math.ceil(main.getBoundingClientRect().height) }, "*");
  }).observe(main);
  try {
    const { calculator, values, table, controls, show, theme = "light" } = await read();
    document.documentElement.setAttribute("theme", theme);
    document.title = findCalculator(calculator)?.title ?? "";
    render(
      html`<h1 class="unseen">${document.title}</h1><credence-calc loading="eager" calculator=${calculator}
        .values=${values} .table=${table} .controls=${controls} .show=${show}></credence-calc>`,
      main,
    );
  } catch (error) {
    render(html`<p class="error" role="alert">This calculator's address ${(error as Error).message}</p>`, main);
  }
}
