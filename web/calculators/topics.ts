/** The home page's headings, in its order. */
export const topics = {
  oneSample: "One set of measurements",
  twoGroups: "Two separate groups",
  pairs: "The same subjects, twice",
  binary: "Yes-or-no outcomes",
  crossover: "Crossover trials",
  models: "Covariates and repeated visits",
  results: "Results that you already have",
  power: "Detect a difference",
  precision: "Estimate precisely",
  bayesianPlan: "Allow for uncertainty",
  intervals: "How intervals behave",
  tests: "How tests behave",
  distributions: "Distributions",
} as const;
