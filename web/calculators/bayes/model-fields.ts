// The fields and guide that the models of one and two samples share.
import { type Dynamic, type Field, isNot, onlyWhen, type Values } from "../../form/fields.js";
import { locationFamilies, type PriorOptions, priorFields } from "./priors.js";
import type { Askable } from "./questions.js";

/** Summary figures have neither a log scale nor tails. */
export const onLogScale = (values: Values) => values.source !== "summary" && values.log === "true";
export const isStudentT = (values: Values) => values.source !== "summary" && values.family !== "normal";

/** One of two texts, the second on the log scale. */
export const byScale =
  <T>(plain: T, logs: T) =>
  (values: Values) =>
    onLogScale(values) ? logs : plain;

export const familyField: Field = {
  kind: "choice",
  key: "family",
  label: "Distribution of the values",
  when: isNot("source", "summary"),
  options: [
    ["studentT", "Student t: allows outliers"],
    ["normal", "Normal"],
  ],
};

export const effectPriorFields = (key: string, label: Dynamic<string>, more: PriorOptions = {}): Field[] =>
  priorFields(key, label, [...locationFamilies, "flat"], {
    statement: byScale("value", "ratio"),
    inSds: true,
    scaleSlider: byScale(undefined, { min: 0.01, max: 1, step: 0.01 }),
    ...more,
  });

export const sigmaPriorFields = (label: string) =>
  priorFields("priors.sigma", `${label}, cut off at 0`, [...locationFamilies, "gamma", "exponential", "flat"], {
    statement: "value",
  });

export const nuPriorFields = onlyWhen(
  isStudentT,
  priorFields("priors.nu", "Degrees of freedom, ν, cut off at 1", ["gamma", "exponential"], { statement: "value" }),
);

export const nuAskable: Askable = { key: "nu", label: "ν", when: isStudentT };

export const posteriorReading = [
  "The posterior says how probable each value is, given your data, the model and the priors. A 95% credible interval holds the true value with probability 0.95 under those assumptions. To ask about any threshold or range, type its limits or drag them on the plot.",
  "The default priors are weak and follow the spread of your data, so a change of units changes no conclusion. If the conclusion differs between the sceptical and the flat prior, your data alone do not settle it.",
  "Student t gives outliers less weight, the more so the smaller ν is. Its location is the centre of the distribution, and its scale is smaller than the SD. In the predictive check, the data should look like one of the samples from the model.",
];

export const samplerMethod =
  "The posterior is sampled by the No-U-Turn sampler. A run is only reported if R-hat is below 1.01, each effective sample size is at least 400 and no transition diverged.";

export const diagnosticsReference =
  "Vehtari, Gelman, Simpson, Carpenter and Bürkner (2021), Bayesian Analysis 16, 667–718.";
