import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { compiler, environment } from "../../scripts/lib/toolchain.mjs";

/** The environment in which R and CmdStan run, on one thread. They are installed on first use. */
export const peerEnvironment = () => ({
  ...process.env,
  PATH: `${join(environment("peers"), "bin")}${delimiter}${process.env.PATH}`,
  CMDSTAN: join(environment("peers"), "bin/cmdstan"),
  CONDA_PREFIX: environment("peers"),
  CXX: compiler.program,
  // cmdstanr's models are then built as the benchmark's are, from the same compiled parts.
  STAN_CPP_OPTIMS: "true",
  STAN_NO_RANGE_CHECKS: "true",
  OPENBLAS_NUM_THREADS: "1",
  OMP_NUM_THREADS: "1",
});

/** Runs R code in a scratch folder and returns what it prints. `input` is there as the variable of that name. */
export function runR(code, input) {
  const cwd = mkdtempSync(join(tmpdir(), "credence-r-"));
  try {
    if (input) writeFileSync(join(cwd, "input.json"), JSON.stringify(input));
    writeFileSync(join(cwd, "script.R"), input ? `input <- jsonlite::fromJSON("input.json")\n${code}\n` : `${code}\n`);
    const options = { cwd, env: peerEnvironment(), encoding: "utf8", stdio: "pipe", maxBuffer: 1e9 };
    return execFileSync("Rscript", ["--vanilla", "script.R"], options);
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** The value of R code, through JSON. */
export const valueInR = (code, input) =>
  JSON.parse(runR(`value <- { ${code} }\ncat(jsonlite::toJSON(value, auto_unbox = TRUE, digits = NA))`, input));
