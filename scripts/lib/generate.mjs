// Writes wasm/api/generated/: the types and defaults that the compiled core reports, and its glue.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { root } from "./shell.mjs";

/** @type {(key: string, value: unknown) => unknown} */
const withPlainLists = (_, value) => (value instanceof Float64Array ? [...value] : value);

export const generated = join(root, "wasm/api/generated");

/**
 * @typedef {{ pace: string, defaults: object, input: string, result: string }} Call
 * @typedef {{ calls: Record<string, Call>, inputs: Record<string, string>, results: Record<string, string> }} Description
 */

/**
 * @param {string} folder
 * @returns {Promise<Description>}
 */
async function describeCalls(folder) {
  const module = new WebAssembly.Module(readFileSync(join(folder, "credence.wasm")));
  const bindings = await createRequire(import.meta.url)(join(folder, "credence.cjs"))({
    /** @type {(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void) => void} */
    instantiateWasm: (imports, receive) => receive(new WebAssembly.Instance(module, imports)),
  });
  return bindings.describeCalls();
}

/**
 * @param {string} name
 * @param {Record<string, string>} bodies
 */
function namespace(name, bodies) {
  const interfaces = Object.entries(bodies).map(([type, body]) => `export interface ${type} {\n${body}}\n`);
  return `export declare namespace ${name} {\n${interfaces.join("")}}`;
}

/** @param {Description} description */
function typeScriptOf({ calls, inputs, results }) {
  /** @param {(call: Call) => string} spell */
  const eachCall = (spell) =>
    Object.entries(calls)
      .map(([name, call]) => `  ${name}: ${spell(call)},\n`)
      .join("");
  const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  return [
    "// Generated from the core's structs by the build.",
    `export const version = "${version}";`,
    "/** null and NaN are missing values. */",
    "export type Numbers = ReadonlyArray<number | null> | Float64Array;",
    namespace("Input", inputs),
    namespace("Result", results),
    `export interface Calls {\n${eachCall(({ input, result }) => `{ input: ${input}; result: ${result} }`)}}`,
    `export const paces = {\n${eachCall(({ pace }) => `"${pace}"`)}} as const;`,
    "/** Each call's options that have a default, and that default. */",
    `export const defaults = {\n${eachCall(({ defaults }) => JSON.stringify(defaults, withPlainLists))}} as const;\n`,
  ].join("\n");
}

/** @param {string} folder where the module was compiled */
export async function generateApi(folder) {
  mkdirSync(generated, { recursive: true });
  copyFileSync(join(folder, "credence.cjs"), join(generated, "glue.cjs"));
  writeFileSync(
    join(generated, "glue.d.cts"),
    "declare function create<T>(options: object): Promise<T>;\nexport = create;\n",
  );
  writeFileSync(join(generated, "calls.ts"), typeScriptOf(await describeCalls(folder)));
}
