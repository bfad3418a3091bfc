// Turns docs/ into the site's help pages.
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { Marked } from "marked";
import { calculatorIds } from "./calculator-ids.mjs";
import { filesIn, root } from "./shell.mjs";

const order = ["choosing", "methods", "data", "sharing", "embedding", "api", "performance", "accessibility"];

/** A calculator's id in the manual becomes a link to it. */
const ids = new Set(Object.values(calculatorIds()).flat());

/** @param {string} file */
function helpPage(file) {
  const path = file.replace(/^docs\/|\.md$/g, "");
  const source = readFileSync(join(root, file), "utf8");
  const marked = new Marked({
    walkTokens(token) {
      if (token.type === "link") token.href = token.href.replace("../web/site/", "");
      const page = token.type === "link" && /^([\w./-]+)\.md(#.*)?$|^#/.exec(token.href);
      if (page) token.href = `#/help/${page[1] ? posix.join(posix.dirname(path), page[1]) : path}`;
    },
  });
  const html = marked
    .parse(source, { async: false })
    .replace("<h1>", '<h1 tabindex="-1">')
    .replaceAll("<pre>", '<pre tabindex="0">')
    .replaceAll("<table>", '<div class="scroll" tabindex="0"><table>')
    .replaceAll("</table>", "</table></div>")
    .replaceAll("<th></th>", "<td></td>");
  const link = (/** @type {string} */ code, /** @type {string} */ id) =>
    ids.has(id) ? `<a href="#/${id}">${code}</a>` : code;
  return { path, title: /^# (.*)/.exec(source)?.[1] ?? path, html: html.replace(/<code>([a-z-]+)<\/code>/g, link) };
}

export function manualPages() {
  /** @param {{ path: string }} page */
  const place = ({ path }) => (order.indexOf(path.replace(/\/.*/, "")) + order.length + 1) % (order.length + 1);
  return filesIn("docs", /\.md$/)
    .map(helpPage)
    .sort((a, b) => place(a) - place(b) || (a.path < b.path ? -1 : 1));
}
