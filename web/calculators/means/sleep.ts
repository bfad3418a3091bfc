import type { Values } from "../../form/fields.js";

/** Extra hours of sleep of ten patients on each of two drugs, as given in BBR 5.13.3. */
export const sleep: Values = {
  "names.outcome": "extra sleep (hours)",
  "names.x": "drug 1",
  "names.y": "drug 2",
  x: "0.7 -1.6 -0.2 -1.2 -0.1 3.4 3.7 0.8 0 2",
  y: "1.9 0.8 1.1 0.1 -0.1 4.4 5.5 1.6 4.6 3.4",
};
