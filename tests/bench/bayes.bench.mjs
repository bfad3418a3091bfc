import { peerProgram } from "../support/cmdstan.mjs";
import { seeded } from "../support/random.mjs";
import { againstStan, heading } from "./measure.mjs";

const { normals } = seeded(7);
const nu = { family: "gamma", shape: 2, rate: 0.1 };
const nuData = { nu_shape: 2, nu_rate: 0.1 };
const nameOf = (robust) => (robust ? "Student t" : "normal");
const familyOf = (robust) => (robust ? "studentT" : "normal");
/** CmdStan needs up to a minute for one run on large data. */
const seedsFor = (n) => (n < 100 ? [1, 2, 3] : [1]);

function oneSample(x, robust, [name, call, more] = [`One sample, ${nameOf(robust)}`, "bayesOneSample"]) {
  const priors = {
    mu: { family: "normal", location: 150, scale: 50 },
    sigma: { family: "studentT", df: 3, location: 0, scale: 5.2 },
    nu: robust ? nu : undefined,
  };
  const data = { N: x.length, y: x, robust, mu_mean: 150, mu_sd: 50, sigma_df: 3, sigma_scale: 5.2, ...nuData };
  const parameters = ["mu", "sigma", ...(robust ? ["nu.1"] : [])];
  const stan = { program: peerProgram("one_sample.stan"), data, parameters, seeds: seedsFor(x.length) };
  return againstStan(`${name}, n = ${x.length}`, call, { x, family: familyOf(robust), priors, ...more }, stan);
}

function twoSample({ x, y }, robust, unequal) {
  const n = x.length + y.length;
  const priors = {
    delta: { family: "normal", location: 0, scale: 0.25 },
    logScaleRatio: unequal ? { family: "normal", location: 0, scale: 0.3912 } : undefined,
    logScale: { family: "studentT", df: 3, location: 0, scale: 2.5 },
    nu: robust ? nu : undefined,
  };
  const data = {
    ...{ N0: y.length, N1: x.length, y0: y, y1: x, delta_mean: 0, delta_sd: 0.25, log_ratio_sd: 0.3912 },
    ...{ log_sigma_df: 3, log_sigma_loc: 0, log_sigma_scale: 2.5, robust, unequal, ...nuData },
  };
  const whole = robust && unequal;
  const optional = whole ? ["log_ratio", "nu"] : [...(unequal ? ["log_ratio.1"] : []), ...(robust ? ["nu.1"] : [])];
  const program = peerProgram(whole ? "two_sample.stan" : "two_sample_simpler.stan");
  const stan = { program, data, parameters: ["mu_c", "delta", "log_sigma_c", ...optional], seeds: seedsFor(n) };
  const name = `Two samples, ${nameOf(robust)}, ${unequal ? "unequal" : "equal"} scales, n = ${n}`;
  return againstStan(name, "bayesTwoSample", { x, y, family: familyOf(robust), equalScales: !unequal, priors }, stan);
}

const withOutlier = [98, 105, 99, 106, 102, 97, 103, 132];
const caffeine = {
  x: [0.96, 0.99, 0.94, 0.89, 0.96, 0.93, 0.88, 1.05, 0.88].map(Math.log),
  y: [1.05, 1.19, 1, 0.97, 0.96, 1.01, 0.94, 0.95, 0.98].map(Math.log),
};
const groupsOf = (n) => ({ x: normals(n / 2, 0.05, 0.1), y: normals(n / 2, 0, 0.12) });

heading("Sampling", "CmdStan");
for (const [values, groups] of [
  [withOutlier, caffeine],
  [normals(1000, 105, 10), groupsOf(1000)],
]) {
  await oneSample(values, 0, ["Predictive power", "predictivePower", { n: 20, delta: 8 }]);
  for (const robust of [0, 1]) {
    await oneSample(values, robust);
    for (const unequal of [0, 1]) await twoSample(groups, robust, unequal);
  }
}
for (const robust of [0, 1]) {
  await oneSample(normals(20_000, 105, 10), robust);
  await twoSample(groupsOf(20_000), robust, 1);
}
