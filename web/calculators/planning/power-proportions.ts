// Power for yes-or-no outcomes: one proportion, two proportions and pairs.
import { defaults, type Input, type Result } from "../../../wasm/api/public.js";
import type { Field } from "../../form/fields.js";
import { count, plain } from "../../words/format.js";
import { rLines } from "../../words/r-code.js";
import { calculator } from "../calculator.js";
import { bbr } from "../common.js";
import { topics } from "../topics.js";
import * as plans from "./plan.js";
import * as power from "./power.js";

const { illustrative, namesSection, numberField, outcomeOf } = plans;
const { effectText, findField, givesEffect, optionsSection, powerView, regretHint, targetFields } = power;

const exactField = (test: string): Field => ({ kind: "toggle", key: "exact", label: `Plan for ${test}` });

const reading = [
  ...power.powerReading,
  "Counts are whole numbers, so an exact test cannot spend all of α, and one more subject can lower its power. If the final size is uncertain, plan for the size from which the power stays.",
];

/** Defines `power(n)` from `body`, which may call `rejects` on the null probabilities of all outcomes. */
function rExactPower({ alternative }: Result.PowerPlan, body: string): string {
  const p = {
    twoSided: "cumsum(sort(null))[findInterval(null * (1 + 1e-7), sort(null))]",
    less: "cumsum(null)",
    greater: "rev(cumsum(rev(null)))",
  }[alternative];
  return `rejects <- function(null) ${p} <= alpha * (1 + 1e-10)\npower <- function(n) ${body}`;
}

export const powerBinomial = calculator<Input.PowerBinomialInput, plans.Named>()({
  id: "power-binomial",
  title: "Power for one proportion",
  summary: "The sample size or power of the exact binomial test, with its saw-tooth.",
  goal: "plan",
  topic: topics.power,
  defaults: defaults.powerBinomial,
  sections: [
    { title: "Design", fields: [findField("Proportion"), exactField("the exact test")] },
    {
      title: "Assumptions",
      fields: [
        numberField("p0", "Null proportion"),
        numberField("p1", "Proportion you would hate to miss", { hint: regretHint, when: givesEffect }),
        ...targetFields("Subjects"),
      ],
    },
    optionsSection("The proportion", "the null value"),
    namesSection(false),
  ],
  examples: [
    { title: "A response rate", source: illustrative, values: { p0: "0.2", p1: "0.35", power: "0.8", n: "60" } },
    {
      title: "A biased coin, tossed 10 times",
      source: `The test of ${bbr("5.7.1")}`,
      values: { solveFor: "power", p1: "0.75", n: "10", "names.outcome": "heads" },
    },
  ],

  compute: ({ stats, input, options }) => stats.powerBinomial({ ...input, sensitivity: true }, options),

  view(plan, { input, local }) {
    const { p0 = 0, exact } = input;
    const { rejectsUpTo: upTo, rejectsFrom: from } = plan;
    const counts = [upTo !== undefined && `up to ${count(upTo)}`, from !== undefined && `from ${count(from)}`];
    return powerView(plan, input, {
      layout: plans.oneGroup,
      aim: `detect a proportion of ${effectText(plan.p1, input)}`,
      given: [`a null value of ${plain(p0)}`],
      analysis: `We will test the proportion with ${outcomeOf(local)} among independent subjects by the ${exact ? "exact binomial" : "z"} test.`,
      effect: { name: "proportion", axis: `True proportion with ${outcomeOf(local)}` },
      rows: exact ? [["Counts that give P ≤ α", counts.filter(Boolean).join(", and ") || "None"]] : [],
      rPower: () =>
        rLines(
          `p0 <- ${p0}; (p1 <- ${plan.p1}); delta <- p1 - p0`,
          exact
            ? rExactPower(plan, "sum(dbinom(0:n, n, p1)[rejects(dbinom(0:n, n, p0))])")
            : power.rNormalPower(plan, "sqrt(p0 * (1 - p0) / n)", "sqrt(p1 * (1 - p1) / n)"),
        ),
    });
  },

  guide: {
    reading,
    method:
      "The binomial probabilities of the counts that the exact test rejects, summed. Its two-sided P sums the outcomes no more likely than the one seen.",
    references: [bbr("5.7.3")],
  },
});

export const powerTwoProportions = calculator<Input.PowerTwoProportionsInput, plans.Named>()({
  id: "power-two-proportions",
  title: "Power for two proportions",
  summary: "The sample size or power for a yes-or-no outcome in two groups, by Fisher's test or chi-square.",
  goal: "plan",
  topic: topics.power,
  defaults: defaults.powerTwoProportions,
  sections: [
    { title: "Design", fields: [findField("Difference"), exactField("Fisher's exact test, not chi-square")] },
    {
      title: "Assumptions",
      fields: [
        numberField("p2", "Proportion in the second, or control, group"),
        numberField("p1", "Proportion in the first that you would hate to miss", {
          hint: regretHint,
          when: givesEffect,
        }),
        ...targetFields("Subjects in the first group"),
      ],
    },
    optionsSection("The difference", "0", plans.allocationFields),
    namesSection(true),
  ],
  examples: [
    {
      title: "Halving a complication rate",
      source: illustrative,
      values: {
        ...{ p2: "0.3", p1: "0.15", power: "0.8", n: "100" },
        ...{ "names.outcome": "a complication", "names.x": "treatment", "names.y": "control" },
      },
    },
    {
      title: "A large trial, by chi-square",
      source: illustrative,
      values: { p2: "0.1", p1: "0.08", exact: "false", dropout: "0.05", n: "3000" },
    },
  ],

  compute: ({ stats, input, options }) => stats.powerTwoProportions({ ...input, sensitivity: true }, options),

  view(plan, { input, local }) {
    const { p2, exact } = input;
    const layout = plans.twoGroupLayout(local);
    const { first, second } = layout.arms;
    const fisher = `sum(sapply(0:sum(n), function(total) {
  x <- max(0, total - n[2]):min(total, n[1])
  chance <- dbinom(x, n[1], p[1]) * dbinom(total - x, n[2], p[2])
  sum(chance[rejects(dhyper(x, n[1], n[2], total))])
}))`;
    return powerView(plan, input, {
      layout,
      aim: `detect a proportion of ${effectText(plan.p1, input)} for ${first}`,
      given: [`${plain(p2)} for ${second}`],
      analysis: `We will compare the proportion with ${outcomeOf(local)} between ${first} and ${second} by ${exact ? "Fisher's exact test" : "the chi-square test, without continuity correction"}. We assume independent subjects.`,
      effect: { name: "difference", axis: `True difference in proportion, ${first} − ${second}` },
      nuisance: { name: "control rate", axis: `Proportion for ${second}, with the same difference`, value: p2 },
      proviso: "the overall proportion is as assumed",
      rPower: () =>
        rLines(
          `(p <- c(${plan.p1}, ${p2})); delta <- p[1] - p[2]`,
          exact
            ? rExactPower(plan, fisher)
            : power.rNormalPower(
                plan,
                "sqrt(weighted.mean(p, n) * weighted.mean(1 - p, n) * sum(1 / n))",
                "sqrt(sum(p * (1 - p) / n))",
              ),
        ),
    });
  },

  guide: {
    reading,
    method:
      "The probabilities of the tables that Fisher's test rejects, summed over both groups' binomial counts. The approximation is that of the chi-square test, with the pooled variance under the null. Fisher's test is the more cautious, and needs more subjects.",
    references: ["Fleiss, Levin and Paik (2003), Statistical Methods for Rates and Proportions, chapter 4."],
  },
});

export const powerMcNemar = calculator<Input.PowerMcNemarInput, plans.Named>()({
  id: "power-mcnemar",
  title: "Power for paired proportions",
  summary: "The pairs or power for a yes-or-no outcome seen twice, by McNemar's test.",
  goal: "plan",
  topic: topics.power,
  defaults: defaults.powerMcNemar,
  sections: [
    { title: "Design", fields: [findField("Difference"), exactField("the exact test")] },
    {
      title: "Assumptions",
      fields: [
        numberField("delta", "Difference in proportion you would hate to miss", {
          hint: regretHint,
          when: givesEffect,
        }),
        numberField("discordant", "Share of pairs that disagree", { hint: "Yes then no, and no then yes, together." }),
        ...targetFields("Pairs"),
      ],
    },
    optionsSection("The difference", "0"),
    namesSection(false),
  ],
  examples: [
    {
      title: "Two tests on each patient",
      source: illustrative,
      values: { delta: "0.15", discordant: "0.3", power: "0.8", n: "80", "names.outcome": "a positive test" },
    },
  ],

  compute: ({ stats, input, options }) => stats.powerMcNemar({ ...input, sensitivity: true }, options),

  view(plan, { input, local }) {
    const { discordant, exact } = input;
    const mcNemar = `sum(dbinom(0:n, n, discordant) * sapply(0:n, function(m)
  sum(dbinom(0:m, m, (1 + delta / discordant) / 2)[rejects(dbinom(0:m, m, 0.5))])))`;
    return powerView(plan, input, {
      layout: { unit: "pair" },
      aim: `detect a difference in proportion of ${effectText(plan.effect, input)}`,
      given: [`a discordant share of ${plain(discordant)}`],
      analysis: `We will compare the proportion with ${outcomeOf(local)} within independent pairs by McNemar's ${exact ? "exact test" : "test, without continuity correction"}.`,
      effect: { name: "difference", axis: "True difference in proportion" },
      nuisance: { name: "discordance", axis: "Share of pairs that disagree", value: discordant },
      proviso: "the discordance is as assumed",
      rPower: () =>
        rLines(
          `(delta <- ${plan.effect}); discordant <- ${discordant}`,
          exact
            ? rExactPower(plan, mcNemar)
            : power.rNormalPower(plan, "sqrt(discordant / n)", "sqrt((discordant - delta^2) / n)"),
        ),
    });
  },

  guide: {
    reading,
    method:
      "The power of the exact binomial test of the discordant pairs, averaged over how many there will be. The approximation is Connor's.",
    references: ["Connor (1987), Biometrics 43, 207–211."],
  },
});
