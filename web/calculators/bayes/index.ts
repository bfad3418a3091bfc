import { bayesTwoSample } from "./bayes-two-sample.js";

export const bayesCalculators = [bayesTwoSample];
