import { peerProgram } from "../support/cmdstan.mjs";
import { seeded } from "../support/random.mjs";
import { againstStan, heading } from "./measure.mjs";

const { normals } = seeded(7);
const caffeine = {
  x: [0.96, 0.99, 0.94, 0.89, 0.96, 0.93, 0.88, 1.05, 0.88].map(Math.log),
  y: [1.05, 1.19, 1, 0.97, 0.96, 1.01, 0.94, 0.95, 0.98].map(Math.log),
};

function twoSample({ x, y }) {
  const priors = {
    delta: { family: "normal", location: 0, scale: 0.25 },
    logScaleRatio: { family: "normal", location: 0, scale: 0.3912 },
    logScale: { family: "studentT", df: 3, location: 0, scale: 2.5 },
    nu: { family: "gamma", shape: 2, rate: 0.1 },
  };
  const data = {
    ...{ N0: y.length, N1: x.length, y0: y, y1: x, delta_mean: 0, delta_sd: 0.25, log_ratio_sd: 0.3912 },
    ...{ log_sigma_df: 3, log_sigma_loc: 0, log_sigma_scale: 2.5, nu_shape: 2, nu_rate: 0.1 },
  };
  const parameters = ["mu_c", "delta", "log_sigma_c", "log_ratio", "nu"];
  const stan = { program: peerProgram("two_sample.stan"), data, parameters };
  return againstStan(`Two samples, n = ${x.length + y.length}`, "bayesTwoSample", { x, y, priors }, stan);
}

heading("Sampling", "CmdStan");
await twoSample(caffeine);
await twoSample({ x: normals(500, 0.05, 0.1), y: normals(500, 0, 0.12) });
