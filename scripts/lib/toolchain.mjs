// Installs the pinned tools once, into a cache that every clone shares.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { findProgram, root, run, stop } from "./shell.mjs";

export const cache =
  process.env.CREDENCE_CACHE ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "credence");

/** @type {Record<string, { package: string, program: string } | undefined>} */
const compilers = {
  "linux-x64": { package: "gxx_linux-64=16", program: "x86_64-conda-linux-gnu-g++" },
  "linux-arm64": { package: "gxx_linux-aarch64=16", program: "aarch64-conda-linux-gnu-g++" },
  "darwin-x64": { package: "clangxx=23", program: "clang++" },
  "darwin-arm64": { package: "clangxx=23", program: "clang++" },
};

export const compiler =
  compilers[`${process.platform}-${process.arch}`] ??
  stop("Credence builds on Linux and macOS. On Windows, use WSL: https://learn.microsoft.com/windows/wsl/install");

const environments = {
  wasm: [
    "emscripten=4.0.9",
    "nodejs=26",
    "cmake=4.4.4",
    "ninja=1.13.2",
    "ccache=4.14",
    "libboost-headers=1.91.0",
    "eigen=5.0.1",
  ],
  // Emscripten's package pins a Binaryen too old for its own linker flags.
  binaryen: ["binaryen=121"],
  native: [compiler.package, "gtest=1.18.0"],
  // From version 22 clang-tidy skips system headers, which makes it three times as fast. Clang brings stddef.h.
  lint: ["clang-tools=22.1.0", "clang-22=22.1.0"],
  quarto: ["quarto"],
  // CmdStan brings the compiler that it was built with, and PropCIs is not built for a later R.
  peers: [
    "make",
    "cmdstan=2.39.0",
    "r-base=4.5",
    "r-jsonlite",
    "r-posterior",
    "r-rms",
    "r-lme4",
    "r-geepack",
    "r-survival",
    "r-pwr",
    "r-coin",
    "r-cmdstanr",
    "r-bayesfactor",
    "r-exact2x2",
    "r-propcis",
  ],
};

/** @param {string | Buffer} content */
export const digest = (content) => createHash("sha256").update(content).digest("hex").slice(0, 16);

/**
 * The folder of a conda-forge environment, installed if need be.
 * It is never activated, because activation puts native compiler flags into the WebAssembly build.
 * @param {keyof typeof environments} name
 */
export function environment(name) {
  const packages = environments[name];
  const prefix = join(cache, `${name}-${digest(packages.join())}`);
  const stamp = join(prefix, ".complete");
  if (existsSync(stamp)) return prefix;
  const installer =
    findProgram(["micromamba", "mamba", "conda"]) ??
    stop(
      "Credence needs micromamba (or mamba or conda) on PATH: https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html",
    );
  console.log(`Installing ${packages.join(" ")} into ${prefix}`);
  rmSync(prefix, { recursive: true, force: true });
  mkdirSync(cache, { recursive: true });
  run(installer, [
    "create",
    "--yes",
    "--quiet",
    "--prefix",
    prefix,
    "--override-channels",
    "--channel",
    "conda-forge",
    ...packages,
  ]);
  writeFileSync(stamp, "");
  return prefix;
}

/** Installs the npm packages unless node_modules already follows the lock file. */
export function installNodePackages() {
  if (Number.parseInt(process.versions.node, 10) < 26)
    stop("Credence needs Node 26 or later: https://nodejs.org/en/download");
  const wanted = digest(readFileSync(join(root, "package-lock.json")));
  const stamp = join(root, "node_modules/.lock-digest");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return;
  run("npm", ["ci", "--include=dev", "--ignore-scripts", "--prefer-offline"]);
  writeFileSync(stamp, wanted);
}
