import { readFileSync } from "node:fs";
import { load } from "credence";
import { runR } from "../support/r.mjs";
import { heading, milliseconds, report, stats } from "./measure.mjs";

const secondsInR = JSON.parse(runR(readFileSync(new URL("peers/simulations.R", import.meta.url), "utf8")));

const harrell = { n: 25, rho: 0.5, deltaSd: 0.4, studies: 35_000, nullStudies: 4400 };
const designs = {
  paired: ["simulatePaired", harrell],
  crossover: ["simulateCrossover", { n: 100, treatmentEffects: [0.7, 0], errorSd: 1, studies: 10_000 }],
  coverage: ["simulateCoverage", { distribution: "logNormal", sdLog: 1.65, n: 50_000, studies: 1000 }],
};

heading("Simulation, one thread", "R");
for (const [name, [call, input]] of Object.entries(designs)) {
  const ours = (await milliseconds(() => stats[call](input))) / 1000;
  report(`${call}, ${input.studies.toLocaleString("en")} studies`, ours, secondsInR[name] * input.studies, "s");
}

heading("Simulation on two workers", "One worker");
const [one, two] = await Promise.all([1, 2].map((workers) => load({ workers })));
for (const [call, input] of Object.values(designs)) {
  const longer = { ...input, studies: 2 * input.studies };
  report(call, await milliseconds(() => two[call](longer)), await milliseconds(() => one[call](longer)));
}
