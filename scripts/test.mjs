// npm test [-- suite ...]: runs the suites named, or all of the regular ones.
import { join } from "node:path";
import { chromiumPath } from "./lib/chromium.mjs";
import { compile } from "./lib/cmake.mjs";
import { filesIn, run, stop } from "./lib/shell.mjs";

/** @param {string[]} folders */
async function nodeTests(folders) {
  await import("./build.mjs");
  const files = folders.flatMap((folder) => filesIn(`tests/${folder}`, /\.test\.mjs$/));
  /** @type {Record<string, string>} */
  const env = folders.some((folder) => folder !== "api" && folder !== "web") ? { CHROMIUM: await chromiumPath() } : {};
  run(process.execPath, ["--import", "tsx", "--test", "--test-reporter=spec", ...files], env);
}

const regular = ["core", "sanitized", "api", "web", "browser"];
const onDemand = ["peers", "package", "engines"];
const suites = process.argv.length > 2 ? process.argv.slice(2) : regular;
const known = [...regular, ...onDemand];
if (!suites.every((suite) => known.includes(suite))) stop(`The suites are ${known.join(", ")}.`);

if (suites.includes("core")) run(join(compile("native"), "core_tests"), ["--gtest_brief=1"]);
if (suites.includes("sanitized")) run(join(compile("sanitized"), "core_tests"), ["--gtest_brief=1"]);
const folders = suites.filter((suite) => suite !== "core" && suite !== "sanitized");
if (folders.length > 0) await nodeTests(folders);
