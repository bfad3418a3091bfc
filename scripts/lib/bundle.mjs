// Turns the compiled module and the TypeScript into dist/.
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { generated } from "./generate.mjs";
import { notices } from "./notices.mjs";
import { root, run } from "./shell.mjs";
import { digest } from "./toolchain.mjs";

const dist = join(root, "dist");

/** Every file that went into a bundle, for the licence notices. */
const inputs = new Set();

/** @param {import("esbuild").BuildOptions} options */
async function bundle(options) {
  const result = await build({
    absWorkingDir: root,
    bundle: true,
    minify: true,
    target: "es2022",
    legalComments: "none",
    loader: { ".css": "text" },
    logLevel: "warning",
    ...options,
    metafile: true,
  });
  for (const output of Object.values(result.metafile.outputs)) {
    for (const [input, { bytesInOutput }] of Object.entries(output.inputs)) if (bytesInOutput > 0) inputs.add(input);
  }
  return result;
}

/** @param {string} entry */
async function classicScript(entry) {
  const { outputFiles } = await bundle({ entryPoints: [entry], format: "iife", write: false });
  return outputFiles?.[0]?.text ?? "";
}

/**
 * @param {string} file
 * @param {string} name
 * @param {string} text
 */
function generateConstant(file, name, text) {
  writeFileSync(join(generated, file), `export const ${name}: string = ${JSON.stringify(text)};\n`);
}

/**
 * The site's page, with `head` and `body` added.
 * @param {string} head
 * @param {string} body
 */
function page(head, body) {
  const style = ["web/element/theme.css", "web/site/site.css"].map((file) => readFileSync(join(root, file), "utf8"));
  return readFileSync(join(root, "web/site/index.html"), "utf8")
    .replace("</head>", () => `<style>\n${style.join("")}</style>\n${head}\n</head>`)
    .replace("</body>", () => `${body}\n</body>`);
}

/** @param {string} wasmFile */
async function buildPackage(wasmFile) {
  const outdir = join(dist, "package");
  const common = { outdir, minify: false, splitting: true, format: /** @type {const} */ ("esm") };
  await bundle({ ...common, entryPoints: ["web/package/node.ts"], platform: "node", chunkNames: "node-[hash]" });
  await bundle({ ...common, entryPoints: ["web/package/browser.ts"], chunkNames: "browser-[hash]" });
  copyFileSync(wasmFile, join(outdir, "credence.wasm"));
  run(join(root, "node_modules/.bin/tsc"), ["--project", "web/package/tsconfig.json"]);
}

/** @param {Buffer} wasm */
async function buildSite(wasm) {
  const outdir = join(dist, "site");
  const wasmName = `credence-${digest(wasm)}.wasm`;
  const { metafile } = await bundle({
    entryPoints: ["web/site/hosted.ts"],
    outdir,
    format: "esm",
    splitting: true,
    entryNames: "credence-[hash]",
    define: { WASM_NAME: JSON.stringify(wasmName) },
  });
  const entry = Object.entries(metafile.outputs).find(([, output]) => output.entryPoint === "web/site/hosted.ts");
  if (!entry) throw new Error("The site's bundle has no entry point.");
  const chunks = entry[1].imports.filter(({ kind }) => kind === "import-statement");
  const head = [
    `<link rel="preload" href="${wasmName}" as="fetch" crossorigin>`,
    ...chunks.map(({ path }) => `<link rel="modulepreload" href="${basename(path)}">`),
    `<script type="module" src="${basename(entry[0])}"></script>`,
  ];
  writeFileSync(join(outdir, wasmName), wasm);
  writeFileSync(join(outdir, "index.html"), page(head.join("\n"), ""));
}

/** @param {string} folder where the module was compiled */
export async function buildDist(folder) {
  const wasmFile = join(folder, "credence.wasm");
  const wasm = readFileSync(wasmFile);
  rmSync(dist, { recursive: true, force: true });
  mkdirSync(dist);
  generateConstant("worker-source.ts", "workerSource", await classicScript("wasm/api/worker.ts"));
  // Compressing before base64 keeps the script a quarter smaller on the wire.
  generateConstant("packed-wasm.ts", "packedWasm", gzipSync(wasm, { level: 9 }).toString("base64"));

  await buildPackage(wasmFile);
  await buildSite(wasm);
  const widget = await classicScript("web/element/widget.ts");
  const standalone = await classicScript("web/site/standalone.ts");

  // The one-file outputs travel alone, so each carries the notices inside it.
  const text = notices(inputs);
  const comment = `/*!\n${text.replaceAll("*/", "* /")}*/\n`;
  writeFileSync(join(dist, "THIRD-PARTY-NOTICES.txt"), text);
  writeFileSync(join(dist, "site/THIRD-PARTY-NOTICES.txt"), text);
  writeFileSync(join(dist, "credence-widget.js"), widget + comment);
  // In a script element, "<!--" can keep the HTML parser from seeing the closing tag.
  const inline = (standalone + comment).replaceAll("<!--", "\\x3c!--");
  writeFileSync(join(dist, "credence.html"), page("", `<script>${inline}</script>`));
}
