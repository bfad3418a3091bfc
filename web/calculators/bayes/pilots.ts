// The worked examples of predictive power.
import type { Example } from "../calculator.js";
import { bbr } from "../common.js";
import { caffeine } from "../means/caffeine.js";

export const obrien = "O'Brien (2016), Bayesian predictive power for paired t-test using Stan.";

const ninePairs = {
  design: "paired",
  ...{ "names.outcome": "BCq", "names.x": "T", "names.y": "R" },
  x: "-1.55926 0.26293 -2.39291 -0.11797 -1.80751 -2.37091 -1.78639 -1.11537 2.57217",
  y: "-1.54250 -0.05239 -2.15220 0.10654 -2.30396 -2.13573 -1.86774 -1.67299 2.42291",
  n: "10",
  delta: "0.5",
};

export const pilotExamples: [Example, ...Example[]] = [
  { title: "A pilot of nine pairs", source: `The data of ${obrien}`, values: ninePairs },
  {
    title: "Nine pairs, with the author's priors",
    source: `${obrien} It speaks of ten pilot pairs but lists nine; ten is the planned size. Its figures come from 1,200 draws.`,
    values: {
      ...ninePairs,
      ...{ "priors.mu.family": "normal", "priors.mu.by": "parameters", "priors.mu.scale": "5" },
      ...{ "priors.sigma.family": "cauchy", "priors.sigma.scale": "1" },
    },
  },
  {
    title: "Two groups and an uncertain effect",
    source: `The caffeine study as a pilot. The data of ${bbr("5.10")}`,
    values: { ...caffeine, design: "twoSample", n: "30", foldChange: "0.94", deltaSd: "0.015" },
  },
];
