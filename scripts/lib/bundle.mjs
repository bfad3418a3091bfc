// Turns the compiled module and the TypeScript into dist/.
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { calculatorIds } from "./calculator-ids.mjs";
import { generated } from "./generate.mjs";
import { manualPages } from "./manual.mjs";
import { notices } from "./notices.mjs";
import { root, run } from "./shell.mjs";
import { hostedPage, singlePage, siteFiles } from "./site.mjs";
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
    target: "es2024",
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

/** A function with nothing outside it: the page can call it, or give its text to a worker, and ships it only once. */
async function generateTableReader() {
  const entryPoints = ["web/table/reader-service.ts"];
  const { outputFiles } = await bundle({ entryPoints, format: "iife", globalName: "service", write: false });
  const source = `export function tableReader() {\n${outputFiles?.[0]?.text}return service;\n}\n`;
  writeFileSync(join(generated, "table-reader.js"), source);
  const type = 'typeof import("../../../web/table/reader-service.js")';
  writeFileSync(join(generated, "table-reader.d.ts"), `export function tableReader(): ${type};\n`);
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

/**
 * One script, because each request costs more than parsing what it would save. Only the table reader and the manual
 * are large and rare enough to be files of their own.
 * @param {Buffer} wasm
 */
async function buildSite(wasm) {
  const outdir = join(dist, "site");
  const wasmName = `credence-${digest(wasm)}.wasm`;
  /** @type {(entry: string, options?: import("esbuild").BuildOptions) => Promise<string>} */
  const script = async (entry, options) => {
    const { metafile } = await bundle({
      entryPoints: [entry],
      outdir,
      format: "esm",
      entryNames: "[name]-[hash]",
      ...options,
    });
    return `./${basename(Object.keys(metafile.outputs)[0] ?? "")}`;
  };
  const reader = await script(join(generated, "table-reader.js"));
  const manual = await script(join(generated, "manual.ts"));
  /** @type {import("esbuild").Plugin} */
  const apart = {
    name: "apart",
    setup(build) {
      build.onResolve({ filter: /generated\/table-reader\.js$/ }, () => ({ path: reader, external: true }));
      build.onResolve({ filter: /generated\/manual\.js$/ }, () => ({ path: manual, external: true }));
    },
  };
  const entry = await script("web/site/hosted.ts", {
    plugins: [apart],
    define: { SUBJECTS: JSON.stringify(calculatorIds()) },
  });
  const define = { WASM_NAME: JSON.stringify(wasmName) };
  const opening = await bundle({ entryPoints: ["web/site/opening.ts"], define, format: "iife", write: false });
  const head = [`<script type="module" blocking="render" src="${entry}"></script>`];
  writeFileSync(join(outdir, wasmName), wasm);
  writeFileSync(join(outdir, "index.html"), hostedPage(opening.outputFiles?.[0]?.text ?? "", head));
  for (const file of ["icon.svg", "manifest.json", "lesson.html"])
    copyFileSync(join(root, "web/site", file), join(outdir, file));
}

/** Comes last, because it lists every other file of the site. */
async function buildServiceWorker() {
  const outdir = join(dist, "site");
  const files = JSON.stringify(siteFiles(outdir));
  const define = { FILES: files, RELEASE: JSON.stringify(digest(files)) };
  await bundle({ entryPoints: ["web/site/service-worker.ts"], outdir, format: "iife", define });
}

/** @param {string} folder where the module was compiled */
export async function buildDist(folder) {
  const wasmFile = join(folder, "credence.wasm");
  const wasm = readFileSync(wasmFile);
  rmSync(dist, { recursive: true, force: true });
  mkdirSync(dist);
  generateConstant("worker-source.ts", "workerSource", await classicScript("wasm/api/worker.ts"));
  await generateTableReader();
  writeFileSync(join(generated, "manual.ts"), `export const manual = ${JSON.stringify(manualPages())};\n`);
  // Compressing before base64 keeps the script a quarter smaller on the wire.
  generateConstant("packed-wasm.ts", "packedWasm", gzipSync(wasm, { level: 9 }).toString("base64"));

  await buildPackage(wasmFile);
  await buildSite(wasm);
  const widget = await classicScript("web/element/widget.ts");
  const standalone = await classicScript("web/site/standalone.ts");

  // The one-file outputs travel alone, so each carries the notices inside it.
  const text = notices(inputs);
  const comment = `/*!\n${text.replaceAll("*/", "* /")}*/\n`;
  const outputs = {
    "THIRD-PARTY-NOTICES.txt": text,
    "credence-widget.js": widget + comment,
    "credence.html": singlePage(standalone + comment),
  };
  for (const [file, content] of Object.entries(outputs)) {
    for (const folder of [dist, join(dist, "site")]) writeFileSync(join(folder, file), content);
  }
  await buildServiceWorker();
}
