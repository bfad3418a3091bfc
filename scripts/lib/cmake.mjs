import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { delimiter, join } from "node:path";
import { root, run } from "./shell.mjs";
import { cache, compiler, environment } from "./toolchain.mjs";

/** @typedef {"wasm" | "native" | "sanitized"} Flavour */

/** @param {Flavour} flavour */
function flavourOptions(flavour) {
  if (flavour === "wasm") {
    const toolchain = join(environment("wasm"), "lib/emscripten-4.0.9/cmake/Modules/Platform/Emscripten.cmake");
    return [`-DCMAKE_TOOLCHAIN_FILE=${toolchain}`];
  }
  const native = environment("native");
  return [
    `-DCMAKE_CXX_COMPILER=${join(native, "bin", compiler.program)}`,
    `-DGTest_DIR=${join(native, "lib/cmake/GTest")}`,
    `-DCMAKE_BUILD_RPATH=${join(native, "lib")}`,
    `-DCREDENCE_SANITIZE=${flavour === "sanitized"}`,
  ];
}

function toolEnvironment() {
  return {
    PATH: `${join(environment("wasm"), "bin")}${delimiter}${process.env.PATH}`,
    EM_BINARYEN_ROOT: environment("binaryen"),
    CCACHE_DIR: join(cache, "ccache"),
    // Paths relative to the clone let every clone reuse the others' object files.
    CCACHE_BASEDIR: root,
    CCACHE_NOHASHDIR: "true",
    // An active conda shell would otherwise leak its own flags in.
    CXXFLAGS: "",
    LDFLAGS: "",
  };
}

/**
 * Prepares build/<flavour> and returns its path.
 * @param {Flavour} flavour
 */
export function configure(flavour) {
  const tools = environment("wasm");
  const folder = join(root, "build", flavour);
  // Only Boost is linked in: the environment's other headers would shadow Emscripten's own.
  const boost = join(tools, "boost-only");
  if (!existsSync(boost)) {
    mkdirSync(boost);
    symlinkSync(join(tools, "include/boost"), join(boost, "boost"));
  }
  const options = [
    ...["-S", root, "-B", folder, "-G", "Ninja", "--log-level=WARNING"],
    "-DCMAKE_CXX_COMPILER_LAUNCHER=ccache",
    "-DCMAKE_COMPILE_WARNING_AS_ERROR=ON",
    `-DBOOST_INCLUDE_DIR=${boost}`,
    `-DEigen3_DIR=${join(tools, "share/eigen3/cmake")}`,
    ...flavourOptions(flavour),
  ];
  const stamp = join(folder, "options.txt");
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== options.join("\n")) {
    rmSync(folder, { recursive: true, force: true });
    run(join(tools, "bin/cmake"), options, toolEnvironment());
    writeFileSync(stamp, options.join("\n"));
  }
  return folder;
}

/**
 * Compiles one flavour and returns its build folder.
 * @param {Flavour} flavour
 */
export function compile(flavour) {
  const folder = configure(flavour);
  const jobs = process.env.CMAKE_BUILD_PARALLEL_LEVEL ?? String(availableParallelism());
  run(
    join(environment("wasm"), "bin/ninja"),
    ["-C", folder, "-j", jobs, ...(process.stdout.isTTY ? [] : ["--quiet"])],
    toolEnvironment(),
  );
  return folder;
}
