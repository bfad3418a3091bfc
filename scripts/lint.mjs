// Checks format, lint and types. With --fix, only rewrites files into their format.
// Paths limit clang-tidy, the slow step, to the files below them.
import { join } from "node:path";
import { filesIn, root, run } from "./lib/shell.mjs";
import { tidy } from "./lib/tidy.mjs";
import { environment, installNodePackages } from "./lib/toolchain.mjs";

const fix = process.argv.includes("--fix");
const paths = process.argv.slice(2);
const wanted = (/** @type {string} */ file) => paths.length === 0 || paths.some((path) => file.startsWith(path));
const cppFiles = ["core", "wasm/bindings", "tests/core"].flatMap((folder) => filesIn(folder, /\.[ch]pp$/));

installNodePackages();
run(join(environment("lint"), "bin/clang-format"), [...(fix ? ["-i"] : ["--dry-run", "--Werror"]), ...cppFiles]);
run(join(root, "node_modules/.bin/biome"), ["check", "--error-on-warnings", ...(fix ? ["--write"] : [])]);
if (!fix) {
  // The types are generated from the compiled core.
  await import("./build.mjs");
  run(join(root, "node_modules/.bin/tsc"), ["--strict"]);
  await tidy(cppFiles.filter((file) => file.endsWith(".cpp") && wanted(file)));
  console.log("Format, lint and types are clean.");
}
