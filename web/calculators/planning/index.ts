import { powerOrdinal } from "./power-ordinal.js";
import { powerBinomial, powerMcNemar, powerTwoProportions } from "./power-proportions.js";
import { powerT } from "./power-t.js";
import { precisionMean } from "./precision-mean.js";
import { precisionProportion } from "./precision-proportion.js";
import { precisionSd } from "./precision-sd.js";
import { priorWorth } from "./prior-worth.js";

export const planningCalculators = [
  ...[powerT, powerBinomial, powerTwoProportions, powerMcNemar, powerOrdinal],
  ...[precisionMean, precisionProportion, precisionSd, priorWorth],
];
