import { bayesOneSample } from "./bayes-one-sample.js";
import { bayesPaired } from "./bayes-paired.js";
import { bayesTwoSample } from "./bayes-two-sample.js";
import { bayesianPower } from "./bayesian-power.js";
import { predictivePower } from "./predictive-power.js";

export const bayesCalculators = [bayesOneSample, bayesPaired, bayesTwoSample, predictivePower, bayesianPower];
