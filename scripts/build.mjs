import { compile } from "./lib/cmake.mjs";
import { generateApi } from "./lib/generate.mjs";
import { installNodePackages } from "./lib/toolchain.mjs";

installNodePackages();
const folder = compile("wasm");
await generateApi(folder);
// Imported late, because it needs the packages that were just installed.
const { buildDist } = await import("./lib/bundle.mjs");
await buildDist(folder);
