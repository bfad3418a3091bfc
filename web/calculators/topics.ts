import type { Goal } from "./calculator.js";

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

export const goals: Record<Goal, { title: string; question: string }> = {
  analyse: { title: "Analyse data", question: "What shape are your data?" },
  plan: { title: "Plan a study", question: "What should the study achieve?" },
  learn: { title: "Learn by simulation", question: "What would you like to see happen?" },
};
