import { defaults, type Input } from "../../../wasm/api/public.js";
import { listed, significant } from "../../words/format.js";
import { rAssign, rLines } from "../../words/r-code.js";
import { calculator } from "../calculator.js";
import { topics } from "../topics.js";
import * as plans from "./plan.js";
import * as power from "./power.js";

export const powerOrdinal = calculator<Input.PowerOrdinalInput, plans.Named>()({
  id: "power-ordinal",
  title: "Power for an ordinal outcome",
  summary: "The sample size or power for ordered categories in two groups, under proportional odds.",
  goal: "plan",
  topic: topics.power,
  defaults: defaults.powerOrdinal,
  sections: [
    { title: "Design", fields: [power.findField("Odds ratio")] },
    {
      title: "Assumptions",
      fields: [
        {
          kind: "list",
          key: "probabilities",
          label: "The categories in the second, or control, group",
          hint: "From lowest to highest: proportions, percentages or a pilot's counts.",
        },
        { kind: "toggle", key: "averaged", label: "These are the average of both groups" },
        plans.numberField("oddsRatio", "Odds ratio you would hate to miss", {
          hint: "Above 1 if the first group tends to be higher.",
          when: power.givesEffect,
        }),
        ...power.targetFields("Subjects in the first group"),
      ],
    },
    power.optionsSection("The odds ratio", "1", plans.allocationFields),
    plans.namesSection(true),
  ],
  examples: [
    {
      title: "A five-point recovery scale",
      source: plans.illustrative,
      values: {
        ...{ probabilities: "0.1 0.2 0.35 0.25 0.1", oddsRatio: "2", n: "100" },
        ...{ "names.outcome": "recovery", "names.x": "treatment", "names.y": "control" },
      },
    },
  ],

  compute: ({ stats, input }) => stats.powerOrdinal({ ...input, sensitivity: true }),

  view(plan, { input, local }) {
    const layout = plans.twoGroupLayout(local);
    const { first, second } = layout.arms;
    const { shifted, probabilities } = plan;
    const shares = Array.from(probabilities, (share) => plans.short(Number(share.toPrecision(3))));
    const whose = shifted ? second : "both groups together";
    const view = power.powerView(plan, input, {
      layout,
      aim: `detect an odds ratio of ${power.effectText(plan.effect, input)}`,
      given: ["proportional odds"],
      analysis: `We will compare ${plans.outcomeOf(local)} between ${first} and ${second} by the proportional odds model. We assume independent subjects and that, for ${whose}, the categories from lowest to highest have probabilities ${listed(shares)}.`,
      effect: { name: "odds ratio", axis: `True odds ratio, ${first} / ${second}`, ratio: true },
      rows: [["Efficiency beside an outcome with no ties", significant(plan.efficiency)]],
      rPower: () =>
        rLines(
          `(ratio <- ${plan.effect}); delta <- log(ratio)`,
          rAssign("p", probabilities),
          shifted && "first <- diff(c(0, plogis(qlogis(pmin(1, cumsum(p))) - delta)))",
          `both <- function(n) ${shifted ? "(n[1] * first + n[2] * p) / sum(n)" : "p"}`,
          power.rNormalPower(plan, "sqrt(3 * (sum(n) + 1)^2 / (prod(n) * sum(n) * (1 - sum(both(n)^3))))"),
        ),
    });
    view.tables.splice(
      1,
      0,
      shifted && {
        title: "What that odds ratio means",
        columns: ["Category", second, first],
        rows: Array.from(shifted, (share, i) => [
          `${i + 1}`,
          ...[probabilities[i] ?? 0, share].map((p) => p.toFixed(3)),
        ]),
      },
    );
    return view;
  },

  guide: {
    reading: [
      ...power.powerReading,
      "Proportional odds means one odds ratio wherever the scale is cut. The plan also serves the Wilcoxon rank-sum test, which is nearly that model's score test. Several well-used categories need far fewer subjects than a yes-or-no outcome.",
    ],
    method:
      "Whitehead's large-sample formula, as in Hmisc's popower and posamsize, with both tails counted. It is less accurate for very large odds ratios and small groups.",
    references: ["Whitehead (1993), Statistics in Medicine 12, 2257–2271."],
  },
});
