import { bayesCrossover } from "./bayes-crossover.js";
import { binaryCrossover } from "./binary-crossover.js";
import { crossover } from "./crossover.js";
import { transitionModel } from "./transition-model.js";

export const crossoverCalculators = [crossover, bayesCrossover, binaryCrossover, transitionModel];
