import type { Values } from "../../form/fields.js";

/** Respiratory exchange ratios after caffeine or a placebo, as given in BBR 5.10.3. */
export const caffeine: Values = {
  "names.outcome": "RER",
  "names.x": "caffeine",
  "names.y": "placebo",
  x: "0.96 0.99 0.94 0.89 0.96 0.93 0.88 1.05 0.88",
  y: "1.05 1.19 1.00 0.97 0.96 1.01 0.94 0.95 0.98",
  log: "true",
};
