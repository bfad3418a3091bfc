import { binomial } from "./binomial.js";

export const proportionsCalculators = [binomial];
