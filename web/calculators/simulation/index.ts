import { binomialCoverage } from "./binomial-coverage.js";
import { simulateCarryoverPretest } from "./carryover-pretest.js";
import { simulateCoverage } from "./coverage.js";
import { simulateCrossover } from "./crossover.js";
import { simulateLooks } from "./looks.js";
import { simulateNormalityPretest } from "./normality-pretest.js";
import { simulatePaired } from "./paired.js";
import { simulateTransition } from "./transition.js";

export const simulationCalculators = [
  simulateCoverage,
  binomialCoverage,
  simulateTransition,
  simulatePaired,
  simulateCrossover,
  simulateNormalityPretest,
  simulateCarryoverPretest,
  simulateLooks,
];
