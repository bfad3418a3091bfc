import { betaBinomial } from "./beta-binomial.js";
import { binomial } from "./binomial.js";
import { pairedProportions } from "./paired-proportions.js";
import { twoProportions } from "./two-proportions.js";

export const proportionsCalculators = [binomial, betaBinomial, twoProportions, pairedProportions];
