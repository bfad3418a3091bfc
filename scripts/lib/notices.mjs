import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.mjs";
import { environment } from "./toolchain.mjs";

/** @param {string} folder */
function packageNotice(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  return [`${name} ${version} (${license})`, ...files.map((file) => readFileSync(join(folder, file), "utf8"))].join(
    "\n\n",
  );
}

function compiledNotices() {
  const emscripten = join(environment("wasm"), "lib/emscripten-4.0.9");
  /** @param {string} file */
  const licence = (file) => readFileSync(join(emscripten, file), "utf8");
  return [
    "Boost 1.91 (BSL-1.0)\n\nLicence: https://www.boost.org/LICENSE_1_0.txt",
    "Eigen 5.0.1 (MPL-2.0), unmodified\n\nSource: https://gitlab.com/libeigen/eigen\nLicence: https://mozilla.org/MPL/2.0/",
    "libc++, libc++abi and compiler-rt (Apache-2.0 WITH LLVM-exception)\n\nLicence: https://llvm.org/LICENSE.txt",
    `Emscripten 4.0.9 (MIT)\n\n${licence("LICENSE")}`,
    `musl (MIT)\n\n${licence("system/lib/libc/musl/COPYRIGHT")}`,
  ];
}

/**
 * Credence's licence, then those of the libraries compiled or bundled into it.
 * @param {Iterable<string>} inputs the bundled files
 */
export function notices(inputs) {
  const packages = new Set([...inputs].flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []));
  const bundled = [...packages].sort().map((folder) => packageNotice(join(root, folder)));
  const own = `Credence\n\n${readFileSync(join(root, "LICENSE"), "utf8")}\nIt includes the following software.`;
  return `${[own, ...compiledNotices(), ...bundled].map((notice) => notice.trim()).join(`\n\n${"=".repeat(72)}\n`)}\n`;
}
