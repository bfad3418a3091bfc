import { defaults, type Input, type Result } from "../../../wasm/api/public.js";
import { is, isNot, type Values } from "../../form/fields.js";
import { curvesFigure } from "../../plots/curves.js";
import { brief, count, counted, plain, probability, sentences, significant } from "../../words/format.js";
import { rAssign, rComment, rLines } from "../../words/r-code.js";
import { calculator } from "../calculator.js";
import { alternativeField, bbr, computedWith, sidedness } from "../common.js";
import { topics } from "../topics.js";

type Design = NonNullable<Input.PowerTInput["design"]>;

const sizeLabels = { twoSample: "Subjects in group 1", paired: "Pairs", oneSample: "Subjects" };
const sdLabels = { twoSample: "SD within a group", paired: "SD of the differences", oneSample: "SD" };
const designOf = (values: Values) => values.design as Design;

function size({ n, n2, total }: Result.PowerT, design: Design): string {
  if (n2 === undefined) return counted(n, design === "paired" ? "pair" : "subject");
  return `${n === n2 ? `${count(n)} subjects in each group` : `${count(n)} and ${count(n2)} subjects`} (${count(total)} in all)`;
}

function rCode(plan: Result.PowerT): string {
  const twoSided = plan.alternative === "twoSided";
  return rLines(
    rComment("The power of this plan, from the non-central t distribution"),
    `(${rAssign("n", plan.n2 === undefined ? plan.n : [plan.n, plan.n2])}); sum(n)`,
    `(${rAssign("delta", plan.delta)}); (${rAssign("sd", plan.sd)}); (${rAssign("alpha", plan.alpha)})`,
    "df <- sum(n - 1)",
    `ncp <- ${plan.alternative === "less" ? "-" : ""}delta / (sd * sqrt(sum(1 / n)))`,
    `critical <- qt(alpha${twoSided ? " / 2" : ""}, df, lower.tail = FALSE)`,
    `pt(critical, df, ncp, lower.tail = FALSE)${twoSided ? " + pt(-critical, df, ncp)" : ""}`,
  );
}

export const powerT = calculator<Input.PowerTInput>()({
  id: "power-t",
  title: "Power for a t-test",
  summary: "The sample size, power or detectable difference for comparing means.",
  goal: "plan",
  topic: topics.power,
  defaults: defaults.powerT,
  sections: [
    {
      title: "Design",
      fields: [
        {
          kind: "choice",
          key: "design",
          label: "Study",
          inline: true,
          options: [
            ["twoSample", "Two groups"],
            ["paired", "Pairs"],
            ["oneSample", "One group"],
          ],
        },
        {
          kind: "choice",
          key: "solveFor",
          label: "Find",
          inline: true,
          options: [
            ["n", "Size"],
            ["power", "Power"],
            ["delta", "Difference"],
            ["alpha", "Alpha"],
          ],
        },
      ],
    },
    {
      title: "Assumptions",
      fields: [
        {
          kind: "number",
          key: "delta",
          label: "Difference you would hate to miss",
          hint: "In the outcome's units. Not the difference that a pilot happened to show.",
          when: isNot("solveFor", "delta"),
        },
        { kind: "number", key: "sd", label: (values) => sdLabels[designOf(values)] },
        { kind: "number", key: "n", label: (values) => sizeLabels[designOf(values)], when: isNot("solveFor", "n") },
        { kind: "number", key: "power", label: "Power", initial: "0.9", across: 2, when: isNot("solveFor", "power") },
        { kind: "number", key: "alpha", label: "Alpha", across: 2, when: isNot("solveFor", "alpha") },
      ],
    },
    {
      title: "Allocation and sides",
      folded: true,
      fields: [
        {
          kind: "number",
          key: "ratio",
          label: "Size of group 2, as a multiple of group 1",
          when: is("design", "twoSample"),
        },
        alternativeField("The difference", "0"),
      ],
    },
  ],
  examples: [
    { title: "Two groups", source: bbr("5.9.5"), values: { delta: "5", sd: "17.5265589", power: "0.8", n: "100" } },
    {
      title: "One group: lung function",
      source: bbr("5.6.3"),
      values: { design: "oneSample", delta: "0.5", sd: "1", n: "30" },
    },
  ],

  async compute({ stats, input }) {
    return { ...(await stats.powerT(input)), curves: await stats.powerTCurves(input) };
  },

  view({ curves, ...plan }, { input: { design = "twoSample", solveFor } }) {
    const delta = solveFor === "delta" ? significant(plan.delta, 4) : plain(plan.delta);
    const alpha = solveFor === "alpha" ? significant(plan.alpha) : plain(plan.alpha);
    const power = probability(plan.power);
    const assumptions = `a difference of ${delta}, given an SD of ${plain(plan.sd)} and a ${sidedness(plan.alternative)} α of ${alpha}`;
    const y = { label: "Power", domain: [0, 1.02] as const };
    return {
      answer: `With ${size(plan, design)}, the power is ${power} to detect ${assumptions}.`,
      figures: [
        curvesFigure({
          title: "Power by sample size",
          alt: `Power rises with the sample size, and is ${power} at ${count(plan.n)}.`,
          x: { label: sizeLabels[design], ticks: "whole" },
          y,
          series: [{ curve: curves.byN }],
          points: [{ x: plan.n, y: plan.power }],
        }),
        curvesFigure({
          title: "Power by true difference",
          alt: `Power rises with the size of the true difference, and is ${power} at ${delta}.`,
          x: { label: "True difference, in the outcome's units" },
          y,
          series: [{ curve: curves.byDelta }],
          points: [{ x: plan.delta, y: plan.power }],
        }),
      ],
      tables: [
        {
          title: "The plan",
          columns: ["", "Value"],
          rows: [
            [sizeLabels[design], count(plan.n)],
            ...(plan.n2 === undefined ? [] : [["Subjects in group 2", count(plan.n2)]]),
            ["Power", power],
            ["Difference", delta],
            ["Alpha", alpha],
            ["Degrees of freedom", brief(plan.df)],
            ["Critical t", significant(plan.criticalT, 4)],
          ],
        },
      ],
      paragraph: sentences(
        `A study of ${size(plan, design)} has a power of ${power} to detect ${assumptions}`,
        `(${plan.method}).`,
        computedWith,
      ),
      rCode: () => rCode(plan),
    };
  },

  guide: {
    reading: [
      "Power is the chance that the study gives P below α if the true difference and SD are as you assume. The size is the smallest whole number that reaches your target, so the power shown is a little above it.",
      "Choose the difference by what would matter, before seeing data. Power computed from an observed difference only restates its P-value.",
    ],
    method:
      "Exact power from the non-central t distribution, counting both tails of a two-sided test. Two groups share one SD.",
    references: [bbr("5.9.5")],
  },
});
