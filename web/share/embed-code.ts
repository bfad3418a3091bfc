// The HTML that puts a stored analysis into another page.
import { escapeHtml } from "../words/table-formats.js";
import { packLink } from "./link.js";
import { type Stored, writeStored } from "./stored.js";

/** `site` is the address of the site's folder. */
export async function iframeCode(stored: Stored, site: string, title: string, height: number): Promise<string> {
  const source = escapeHtml(`${site}#/embed?${await packLink(stored)}`);
  return `<iframe src="${source}" title="${escapeHtml(title)}" width="100%" height="${height}" style="border: 0" allow="clipboard-write"></iframe>`;
}

/** In single quotes, so that the JSON stays readable. */
const attribute = (value: object) => JSON.stringify(value).replace(/[&'<>]/g, escapeHtml);

export function scriptCode({ calculator, values, table, controls, show, theme }: Stored, site: string): string {
  const columns = table && Object.fromEntries(table.columns.map(({ name, values }) => [name, values]));
  const attributes = [
    `calculator="${calculator}"`,
    `values='${attribute(values)}'`,
    columns && `table='${attribute(columns)}'`,
    controls && `controls='${attribute(controls)}'`,
    show !== undefined && `show="${show}"`,
    theme && `theme="${theme}"`,
  ];
  const script = `<script src="${escapeHtml(site)}credence-widget.js" defer></script>`;
  return `${script}\n<credence-calc\n  ${attributes.filter(Boolean).join("\n  ")}>\n</credence-calc>`;
}

/** `product` is the text of credence.html, which shows nothing but this analysis when it finds it in its head. */
export function selfContained(product: string, stored: Stored): string {
  const json = writeStored(stored).replaceAll("<", "\\u003c");
  return product.replace("</head>", () => `<script type="application/json" id="analysis">${json}</script>\n</head>`);
}
