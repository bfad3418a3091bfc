import "../calculators/index.js";
import { loadPackedCore } from "../element/packed-core.js";
import { startSite } from "./site.js";

/** A page on file:// cannot fetch itself, so its text is rebuilt from the document, less all that was rendered. */
async function product(): Promise<string> {
  const page = document.documentElement.cloneNode(true) as HTMLElement;
  page.querySelector("main")?.replaceChildren();
  for (const dialog of page.querySelectorAll("dialog")) dialog.remove();
  return `<!doctype html>\n${page.outerHTML}`;
}

document.querySelector("#download")?.remove();
startSite({ load: loadPackedCore, product });
