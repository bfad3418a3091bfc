import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { digest, environment } from "../../scripts/lib/toolchain.mjs";
import { peerEnvironment, valueInR } from "./r.mjs";

/** Compiles a Stan program, once, with the fastest settings. Returns the executable. */
function compileStan(source) {
  const program = join(environment("peers"), "models", `model-${digest(source)}`);
  if (existsSync(program)) return program;
  mkdirSync(dirname(program), { recursive: true });
  writeFileSync(`${program}.stan`, source);
  const env = peerEnvironment();
  execFileSync("make", ["-s", `CXX=${env.CXX}`, "STANCFLAGS=--O1", program], { cwd: env.CMDSTAN, env, stdio: "pipe" });
  return program;
}

/** Four chains, one after another, in one process. Returns its seconds and the least bulk or tail ESS of `parameters`. */
export function sampleStan(program, data, { parameters, metric, seed, draws = 1000 }) {
  const cwd = mkdtempSync(join(tmpdir(), "credence-stan-"));
  try {
    writeFileSync(join(cwd, "data.json"), JSON.stringify(data));
    const args = `sample num_chains=4 num_samples=${draws} algorithm=hmc metric=${metric} data file=data.json random seed=${seed} output file=draws.csv refresh=0`;
    const start = performance.now();
    execFileSync(program, args.split(" "), { cwd, env: peerEnvironment(), stdio: "ignore" });
    const seconds = (performance.now() - start) / 1000;
    const ess = valueInR(
      `chains <- lapply(input$files, read.csv, comment.char = "#")
       min(sapply(input$parameters, function(name) {
         draws <- sapply(chains, "[[", name)
         min(posterior::ess_bulk(draws), posterior::ess_tail(draws))
       }))`,
      { files: [1, 2, 3, 4].map((chain) => join(cwd, `draws_${chain}.csv`)), parameters },
    );
    return { seconds, ess };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

export const peerProgram = (name) =>
  compileStan(readFileSync(new URL(`../bench/peers/${name}`, import.meta.url), "utf8"));
