import { bayesCalculators } from "./bayes/index.js";
import type { Calculator } from "./calculator.js";
import { crossoverCalculators } from "./crossover/index.js";
import { meansCalculators } from "./means/index.js";
import { ordinalCalculators } from "./ordinal/index.js";
import { planningCalculators } from "./planning/index.js";
import { probabilityCalculators } from "./probability/index.js";
import { proportionsCalculators } from "./proportions/index.js";
import { simulationCalculators } from "./simulation/index.js";

export const calculators: readonly Calculator[] = [
  ...meansCalculators,
  ...crossoverCalculators,
  ...proportionsCalculators,
  ...probabilityCalculators,
  ...planningCalculators,
  ...bayesCalculators,
  ...simulationCalculators,
  ...ordinalCalculators,
];

export const findCalculator = (id: string) => calculators.find((calculator) => calculator.id === id);
