// Runs clang-tidy on the files that have changed since they last passed, in any clone.
import { execFile } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { configure } from "./cmake.mjs";
import { root, stop } from "./shell.mjs";
import { cache, digest, environment } from "./toolchain.mjs";

/**
 * A file's text and that of every project header that it reaches.
 * @param {string} file
 * @param {Map<string, string>} texts
 */
function withHeaders(file, texts = new Map()) {
  const text = readFileSync(join(root, file), "utf8");
  texts.set(file, text);
  for (const [, header = ""] of text.matchAll(/^#include "(.*)"/gm)) if (!texts.has(header)) withHeaders(header, texts);
  return texts;
}

/** @param {string} file */
function flagsFor(file) {
  if (!file.startsWith("wasm/")) return ["-p", configure("native")];
  const sysroot = join(environment("wasm"), "lib/emscripten-4.0.9/cache/sysroot");
  const target = ["--target=wasm32-unknown-emscripten", `--sysroot=${sysroot}`, `-isystem${sysroot}/include/compat`];
  return ["-p", configure("wasm"), ...target.map((flag) => `--extra-arg=${flag}`)];
}

/** @param {string[]} files */
export async function tidy(files) {
  const program = join(environment("lint"), "bin/clang-tidy");
  const passed = join(cache, "tidy");
  mkdirSync(passed, { recursive: true });
  const settings = [
    program,
    environment("wasm"),
    ...[".clang-tidy", "CMakeLists.txt"].map((file) => readFileSync(join(root, file))),
  ];
  const waiting = files
    .map((file) => ({ file, stamp: join(passed, digest([...settings, ...withHeaders(file)].join("\0"))) }))
    .filter(({ stamp }) => !existsSync(stamp));
  let failures = 0;
  const work = async () => {
    for (let next = waiting.pop(); next; next = waiting.pop()) {
      try {
        const args = ["--quiet", "--extra-arg=-Wno-unknown-warning-option", next.file, ...flagsFor(next.file)];
        await promisify(execFile)(program, args, { cwd: root, maxBuffer: 1e8 });
        writeFileSync(next.stamp, "");
      } catch (error) {
        console.error(/** @type {{ stdout?: string }} */ (error).stdout || error);
        failures++;
      }
    }
  };
  await Promise.all(
    Array.from({ length: Number(process.env.CMAKE_BUILD_PARALLEL_LEVEL ?? availableParallelism()) }, work),
  );
  if (failures > 0) stop(`clang-tidy found faults in ${failures} files.`);
}
