// npm run bench [-- name ...]: runs tests/bench/<name>.bench.mjs, or all of them.
import "./build.mjs";
import { basename } from "node:path";
import { filesIn, run, stop } from "./lib/shell.mjs";

const known = filesIn("tests/bench", /\.bench\.mjs$/).map((file) => basename(file, ".bench.mjs"));
const names = process.argv.length > 2 ? process.argv.slice(2) : known;
if (!names.every((name) => known.includes(name))) stop(`The benchmarks are ${known.join(", ")}.`);
for (const name of names) run(process.execPath, ["--import", "tsx", `tests/bench/${name}.bench.mjs`]);
