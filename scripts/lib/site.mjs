// The pages around the bundles: the site's own, with what it needs offline, and the single file.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";
import { root } from "./shell.mjs";

/** @param {string} file */
const read = (file) => readFileSync(join(root, "web", file), "utf8");

/** @param {string | Buffer} content */
const integrity = (content) => `sha256-${createHash("sha256").update(content).digest("base64")}`;

/** Nothing may be loaded from, or sent to, another origin. */
const policy = (/** @type {string} */ scripts, /** @type {string} */ origin) =>
  [
    "default-src 'none'",
    `script-src ${scripts} 'wasm-unsafe-eval'`,
    `worker-src ${origin} blob:`,
    "style-src 'unsafe-inline'",
    `img-src ${origin} data: blob:`,
    ...(origin ? [`connect-src ${origin}`, `manifest-src ${origin}`] : []),
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");

/**
 * @param {string} security
 * @param {string[]} head
 * @param {string} body
 */
function page(security, head, body) {
  const sheets = ["element/theme", "element/controls", "site/site", "site/dialog", "site/manual"];
  const style = transformSync(sheets.map((name) => read(`${name}.css`)).join(""), { loader: "css", minify: true }).code;
  const icon = `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(read("site/icon.svg"))}">`;
  const added = [
    `<meta http-equiv="Content-Security-Policy" content="${security}">`,
    ...head,
    icon,
    `<style>${style}</style>`,
  ];
  return read("site/index.html")
    .replace("</head>", () => `${added.join("\n")}\n</head>`)
    .replace("</body>", () => `${body}\n</body>`);
}

/**
 * @param {string} opening a script that runs before anything else has loaded
 * @param {string[]} head
 */
export function hostedPage(opening, head) {
  const security = policy(`'self' '${integrity(opening)}'`, "'self'");
  return page(security, [...head, `<script>${opening}</script>`, '<link rel="manifest" href="manifest.json">'], "");
}

/** @param {string} script */
export function singlePage(script) {
  // In a script element "<!--" can hide the closing tag, and the HTML parser changes returns, which would break the hash.
  const inline = script.replaceAll("<!--", "\\x3c!--").replace(/\r\n?/g, "\n");
  return page(policy(`'${integrity(inline)}'`, ""), [], `<script>${inline}</script>`);
}

/**
 * What the service worker stores: the integrity hash of each file in the site's folder.
 * @param {string} folder
 */
export const siteFiles = (folder) =>
  Object.fromEntries(readdirSync(folder).map((file) => [file, integrity(readFileSync(join(folder, file)))]));
