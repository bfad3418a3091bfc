import { defaults, type Input } from "../../../wasm/api/public.js";
import { is, isNot, onlyWhen } from "../../form/fields.js";
import { rLines } from "../../words/r-code.js";
import { calculator } from "../calculator.js";
import { bbr, logField } from "../common.js";
import { topics } from "../topics.js";
import * as means from "./mean-design.js";
import { designValues } from "./pilot.js";
import { allocationFields, type Named, namesSection } from "./plan.js";
import * as precision from "./precision.js";

export const precisionMean = calculator<Input.PrecisionMeanInput, Named>()({
  id: "precision-mean",
  title: "Precision of a mean or difference",
  summary: "The sample size for a margin of error, and the chance of really achieving it.",
  goal: "plan",
  topic: topics.precision,
  defaults: defaults.precisionMean,
  sections: [
    { title: "Design", fields: [means.designField, precision.findField(), logField] },
    {
      title: "Target",
      fields: precision.targetFields(
        [
          { ...precision.marginField("In the outcome's units."), when: isNot("log", "true") },
          { ...precision.factorField, when: is("log", "true") },
        ],
        means.meanSizeLabel,
      ),
    },
    ...means.spreadSections,
    { title: "Allocation", folded: true, fields: onlyWhen(means.hasTwoArms, allocationFields) },
    namesSection(means.hasTwoArms),
  ],
  examples: [
    {
      title: "Mean blood pressure",
      source: `${bbr("5.6.5")} Its 384 is the textbook figure, rounded down.`,
      values: { design: "oneSample", sd: "10", margin: "1", n: "100", "names.outcome": "blood pressure" },
    },
    {
      title: "A difference, with a 0.9 chance",
      source: `The formula of ${bbr("5.9.6")}`,
      values: { sd: "10", margin: "5", chance: "0.9", n: "30" },
    },
    {
      title: "A fold change: caffeine",
      source: `${bbr("5.10.2")} Its 1.083 is the textbook figure.`,
      values: {
        ...{ find: "margin", log: "true", sd: "0.1", n: "12", mmoe: "1.1" },
        ...{ "names.outcome": "RER", "names.x": "caffeine", "names.y": "placebo" },
      },
    },
  ],

  compute: ({ stats, input, options }) => stats.precisionMean({ ...input, sensitivity: true }, options),

  view(plan, { input, local }) {
    const { pilot, ...design } = means.meanWords(input, local, plan.sdInterval);
    const [ofOne, ofTwo] = input.log ? ["geometric mean", "fold change"] : ["mean", "difference"];
    const view = precision.precisionView(plan, input, {
      ...design,
      estimate: `the ${input.design === "oneSample" ? ofOne : ofTwo}`,
      caveat: pilot,
      rMargin: () =>
        rLines(
          means.rMeanDesign(input),
          "margin <- function(n) -qt(tail, df(n)) * se(n)",
          "chance <- function(n, target) average(n, tail, function(se, df, critical)",
          "  pchisq(df * (target / (critical * se))^2, df))",
        ),
    });
    const values = designValues(input, local.names);
    return { ...view, next: [{ label: "Plan for power instead", calculator: "power-t", values }] };
  },

  guide: {
    reading: [precision.precisionReading, precision.chanceReading],
    method:
      "The half-width of the t interval if the observed SD equals the one assumed. The chance follows from the chi-square distribution of the observed variance, for normal data.",
    references: [bbr("5.6.5")],
  },
});
