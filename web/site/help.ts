import { html, type TemplateResult } from "lit";
import { unsafeHTML } from "lit/directives/unsafe-html.js";

/** A page of docs/, which the build has turned into HTML. `path` is such as "methods/bayes". */
export async function helpPage(path: string): Promise<{ title: string; content: TemplateResult } | undefined> {
  const { manual } = await import("../../wasm/api/generated/manual.js");
  const page = manual.find((one) => one.path === (path || "choosing"));
  if (!page) return undefined;
  const entry = (one: typeof page) =>
    html`<li class=${one.path.includes("/") ? "inner" : ""}><a href="#/help/${one.path}"
      aria-current=${one === page ? "page" : "false"}>${one.title}</a></li>`;
  const content = html`<div class="manual">
    <article>${unsafeHTML(page.html)}</article>
    <nav aria-label="Manual"><ul>${manual.map(entry)}</ul></nav>
  </div>`;
  return { title: page.title, content };
}
