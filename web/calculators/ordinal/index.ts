import { bayesPairedOrdinal } from "./bayes-paired-ordinal.js";
import { ordinalModel } from "./ordinal-model.js";
import { pairedOrdinal } from "./paired-ordinal.js";
import { rankSum } from "./rank-sum.js";

export const ordinalCalculators = [pairedOrdinal, bayesPairedOrdinal, rankSum, ordinalModel];
