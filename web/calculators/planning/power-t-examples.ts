import type { Calculator } from "../calculator.js";
import { bbr } from "../common.js";
import { illustrative } from "./plan.js";

const bloodPressure = { delta: "5", sd: "17.53", power: "0.8", n: "100" };
const sleep = { delta: "1.5", sd: "1.2", sdKind: "differences", effects: "0.5 1 1.5 2", "names.outcome": "sleep" };
const understated = "Its sizes of 62, 16, 8 and 5 fall short of a power of 0.9.";

export const powerTExamples: Calculator["examples"] = [
  { title: "Two groups", source: bbr("5.9.5"), values: bloodPressure },
  {
    title: "One group: lung function",
    source: bbr("5.6.3"),
    values: { design: "oneSample", delta: "0.5", sd: "1", n: "30", "names.outcome": "FEV" },
  },
  { title: "The power of 100 in each group", source: bbr("5.9.5"), values: { ...bloodPressure, solveFor: "power" } },
  {
    title: "Unequal groups",
    source: bbr("5.9.5"),
    values: { ...bloodPressure, solveFor: "power", n: "129", n2: "259" },
  },
  {
    title: "The difference that gives P = 0.05",
    source: `${bbr("5.9.5")} Try 5 and 50 in each group too.`,
    values: { solveFor: "delta", sd: "1", n: "25", delta: "1" },
  },
  {
    title: "A fold change: caffeine",
    source: bbr("5.10.2"),
    values: {
      ...{ log: "true", foldChange: "1.15", sd: "0.1", n: "12", effects: "1.1 1.15 1.2 1.25 1.5" },
      ...{ "names.outcome": "RER", "names.x": "caffeine", "names.y": "placebo" },
    },
  },
  { title: "Pairs: sleep", source: `${bbr("5.13.2")} ${understated}`, values: { ...sleep, design: "paired", n: "8" } },
  {
    title: "A crossover: sleep",
    source: `${bbr("5.14.2")} It plans a paired t-test; this allows for period too.`,
    values: { ...sleep, design: "crossover", n: "4" },
  },
  {
    title: "Pairs, from a pilot of nine",
    source: "O'Brien (2016), Bayesian Predictive Power for Paired T-test using STAN.",
    values: { design: "paired", solveFor: "power", n: "10", delta: "0.5", sd: "0.3088401", sdSource: "df", sdDf: "8" },
  },
  {
    title: "Adjusted for baseline, with dropout",
    source: illustrative,
    values: { ...bloodPressure, correlation: "0.6", dropout: "0.15" },
  },
  { title: "Unequal SDs", source: illustrative, values: { delta: "8", sd: "5", sd2: "10", ratio: "2", n: "12" } },
  {
    title: "Non-inferiority",
    source: illustrative,
    values: { aim: "nonInferiority", delta: "0", nonInferiority: "-3", sd: "8", n: "100" },
  },
  {
    title: "Bioequivalence",
    source: illustrative,
    values: {
      ...{ design: "crossover", aim: "equivalence", log: "true", foldChange: "0.95", sd: "0.3", cv: "true" },
      ...{ power: "0.8", n: "12", "names.outcome": "AUC", "names.x": "test", "names.y": "reference" },
    },
  },
];
