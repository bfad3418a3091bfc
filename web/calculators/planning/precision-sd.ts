import { defaults, type Input } from "../../../wasm/api/public.js";
import { is } from "../../form/fields.js";
import { range, significant } from "../../words/format.js";
import { calculator } from "../calculator.js";
import { bbr } from "../common.js";
import { topics } from "../topics.js";
import { type Named, namesSection, oneGroup, outcomeOf, twoGroupLayout } from "./plan.js";
import * as precision from "./precision.js";

export const precisionSd = calculator<Input.PrecisionSdInput, Named>()({
  id: "precision-sd",
  title: "The size of a pilot",
  summary: "How many subjects it takes to know an SD well enough to plan with it.",
  goal: "plan",
  topic: topics.precision,
  defaults: defaults.precisionSd,
  sections: [
    {
      title: "Design",
      fields: [precision.findField(false), { kind: "toggle", key: "pooled", label: "Pool the SD of two equal groups" }],
    },
    {
      title: "Target",
      fields: precision.targetFields(
        [precision.factorField],
        ({ pooled }) => (pooled === "true" ? "Subjects in each group" : "Subjects"),
        false,
      ),
    },
    namesSection(is("pooled", "true")),
  ],
  examples: [
    { title: "An SD to within a factor of 1.2", source: bbr("5.12.1, figure 5.10"), values: { mmoe: "1.2", n: "20" } },
    { title: "A pilot of 20", source: bbr("5.12.1"), values: { find: "margin", mmoe: "1.2", n: "20" } },
  ],

  compute: ({ stats, input }) => stats.precisionSd({ ...input, sensitivity: true }),

  view: (plan, { input, local }) =>
    precision.precisionView(plan, input, {
      layout: input.pooled ? twoGroupLayout(local) : oneGroup,
      estimate: input.pooled ? "the pooled SD" : "the SD",
      given: [],
      analysis: `A pilot will estimate the SD of ${outcomeOf(local)}, assuming independent subjects and normally distributed values.`,
      caveat: `The interval will run from ${range(plan.limits, significant)} times the observed SD.`,
      rMargin: () => `margin <- function(n, df = sum(n - 1))
  max(abs(log(qchisq(c(tail, 1 - tail), df) / df))) / 2`,
    }),

  guide: {
    reading: [
      "A sample size grows with the square of the SD, so an SD that is known to within a factor of 1.2 leaves the main study's size uncertain by a factor of 1.44. A small pilot knows its SD less well than most people expect.",
    ],
    method:
      "The further limit of the chi-square interval, as a multiple of the observed SD. It rests on normality, and heavy tails make the real margin wider.",
    references: [bbr("5.12.1")],
  },
});
