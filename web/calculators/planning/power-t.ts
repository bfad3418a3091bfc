import { defaults, type Input, type Result } from "../../../wasm/api/public.js";
import type { Names } from "../../data/shape.js";
import { type Field, is, isNot, onlyWhen } from "../../form/fields.js";
import { brief, count, plain, probability, range, sentences, significant } from "../../words/format.js";
import { rLines } from "../../words/r-code.js";
import { calculator, type Handover } from "../calculator.js";
import { bbr, logField } from "../common.js";
import { topics } from "../topics.js";
import * as means from "./mean-design.js";
import { designValues } from "./pilot.js";
import { allocationFields, type Named, namesSection, numberField, outcomeOf, segments } from "./plan.js";
import * as power from "./power.js";
import { powerTExamples } from "./power-t-examples.js";

const seeksDifference = is("aim", "difference");

/** The effect and its limits, as differences or as ratios. */
function effectFields(name: string, effect: string, suffix: string, limitHint: string, usual: string[] = []): Field[] {
  const bound = (end: string, label: string, initial?: string) =>
    numberField(`equivalence${suffix}.${end}`, label, { across: 2, initial, when: is("aim", "equivalence") });
  return [
    numberField(
      effect,
      (values) => (seeksDifference(values) ? `${name} you would hate to miss` : `True ${name.toLowerCase()}`),
      {
        hint: (values) => (seeksDifference(values) ? power.regretHint : "First minus, or over, second."),
        when: power.givesEffect,
      },
    ),
    numberField(`nonInferiority${suffix}`, `Worst acceptable ${name.toLowerCase()}`, {
      hint: limitHint,
      when: is("aim", "nonInferiority"),
    }),
    bound("lower", "Lower bound", usual[0]),
    bound("upper", "Upper bound", usual[1]),
  ];
}

function rPower(plan: Result.PowerT, input: Input.PowerTInput): string {
  const scaled = (value: number | string) => (input.log ? `log(${value})` : `${value}`);
  const limit = input.nonInferiority ?? input.nonInferiorityRatio;
  const bounds = input.equivalence ?? input.equivalenceRatio;
  const rejects = bounds
    ? `integrate(function(u) {
    t <- critical * sqrt(qchisq(u, df) / df)
    pnorm((bounds[2] - delta) / se - t) - pnorm((bounds[1] - delta) / se + t)
  }, 0, pchisq(df * (diff(bounds) / (2 * critical * se))^2, df), rel.tol = 1e-7)$value`
    : power.rTails(plan, (sign) => `pt(critical, df, ${sign}delta / se, lower.tail = FALSE)`);
  return rLines(
    `(effect <- ${plan.effect})`,
    `delta <- ${scaled("effect")}${limit == null ? "" : ` - (${scaled(limit)})`}`,
    bounds != null && `bounds <- ${scaled(`c(${bounds.lower}, ${bounds.upper})`)}`,
    means.rMeanDesign(input),
    `${input.log ? "exp" : ""}(qt((1 + ${input.level}) / 2, df(n)) * se(n)) # the margin of error`,
    `power <- function(n) average(n, ${bounds ? "alpha" : power.rTail(plan)}, function(se, df, critical)\n  ${rejects})`,
  );
}

function aimOf(plan: Result.PowerT, input: Input.PowerTInput, name: string): string {
  const effect = power.effectText(plan.effect, input);
  const limit = input.nonInferiority ?? input.nonInferiorityRatio;
  const bounds = input.equivalence ?? input.equivalenceRatio;
  const truth = `when the true ${name} is ${effect}`;
  if (bounds) return `show equivalence (a ${name} within ${range(bounds, plain)}) ${truth}`;
  if (limit == null) return `detect a ${name} of ${effect}`;
  return `show non-inferiority (a ${name} ${plan.alternative === "less" ? "below" : "above"} ${plain(limit)}) ${truth}`;
}

/** Only the SD and its degrees of freedom bear on power, so the pilot goes on as summary figures with means of 0. */
function toPredictivePower(plan: Result.PowerT, input: Input.PowerTInput, names: Partial<Names>): Handover | false {
  const { design, sd, sdDf, sdKind, sd2, correlation, cv } = input;
  const two = design === "twoSample";
  const ownSd = sdKind !== "within" && design !== "crossover" && !sd2 && correlation == null && !cv;
  const limit = input.nonInferiority ?? input.nonInferiorityRatio ?? input.equivalence ?? input.equivalenceRatio;
  if (!ownSd || limit != null || !sdDf || !Number.isInteger(sdDf) || (two && sdDf < 2)) return false;
  const group = (key: string, n: number) => ({ [`${key}.n`]: `${n}`, [`${key}.mean`]: "0", [`${key}.sd`]: `${sd}` });
  const values = {
    source: "summary",
    design: two ? design : "",
    ...(two
      ? { ...group("x", Math.ceil(sdDf / 2) + 1), ...group("y", Math.floor(sdDf / 2) + 1) }
      : group("x", sdDf + 1)),
    n: `${plan.n}`,
    ratio: `${input.n2 ? input.n2 / plan.n : (input.ratio ?? 1)}`,
    delta: `${Number(plan.delta.toPrecision(6))}`,
    dropout: `${input.dropout ?? 0}`,
    "names.outcome": `${input.log ? "log " : ""}${design === "paired" ? "differences in " : ""}${names.outcome || "value"}`,
    alpha: `${plan.alpha}`,
    alternative: plan.alternative,
    targetPower: `${input.power ?? 0.8}`,
  };
  return { label: "Allow for the pilot's uncertainty", calculator: "predictive-power", values };
}

export const powerT = calculator<Input.PowerTInput, Named>()({
  id: "power-t",
  title: "Power for a t-test",
  summary: "The sample size, power or detectable difference for comparing means, or for showing them equivalent.",
  goal: "plan",
  topic: topics.power,
  defaults: defaults.powerT,
  sections: [
    {
      title: "Design",
      fields: [
        means.designField,
        segments(
          "aim",
          "To show",
          [
            ["difference", "A difference"],
            ["nonInferiority", "Non-inferiority"],
            ["equivalence", "Equivalence"],
          ],
          { local: true },
        ),
        power.findField("Difference"),
        logField,
      ],
    },
    {
      title: "Assumptions",
      fields: [
        ...onlyWhen(
          isNot("log", "true"),
          effectFields("Difference", "delta", "", "Below 0 if higher is better, and above 0 if lower is."),
        ),
        ...onlyWhen(
          is("log", "true"),
          effectFields("Fold change", "foldChange", "Ratio", "Below 1 if higher is better, and above 1 if lower is.", [
            "0.8",
            "1.25",
          ]),
        ),
        ...power.targetFields(means.meanSizeLabel, {
          initial: ({ aim }) => (aim === "nonInferiority" ? "0.025" : undefined),
        }),
      ],
    },
    ...means.spreadSections,
    power.optionsSection("The effect", "none", onlyWhen(means.hasTwoArms, allocationFields), seeksDifference),
    namesSection(means.hasTwoArms),
  ],
  examples: powerTExamples,

  compute: ({ stats, input }) => stats.powerT({ ...input, sensitivity: true }),

  view(plan, { input, local }) {
    const name = input.log ? "fold change" : "difference";
    const { pilot, ...design } = means.meanWords(input, local, plan.sdInterval);
    const worst = plan.sensitivity?.atLastNuisance;
    const view = power.powerView(plan, input, {
      ...design,
      aim: aimOf(plan, input, name),
      effect: { name, axis: `True ${name} in ${outcomeOf(local)}`, ratio: Boolean(input.log) },
      caveat:
        pilot &&
        sentences(
          pilot,
          `At the upper limit, the power would be ${probability(worst?.power ?? 0)}${worst?.n ? `, and reaching ${plain(input.power ?? 0)} would take ${count(worst.n)} in place of ${count(plan.n)}` : ""}.`,
        ),
      equivalence: Boolean(input.equivalence ?? input.equivalenceRatio),
      proviso: `the observed ${design.nuisance.name} is as assumed`,
      rows: [
        ["Degrees of freedom", brief(plan.df)],
        ["Critical t", significant(plan.criticalT, 4)],
      ],
      rPower: () => rPower(plan, input),
    });
    const values = designValues(input, local.names);
    return {
      ...view,
      next: [
        toPredictivePower(plan, input, local.names ?? {}),
        { label: "Plan for precision instead", calculator: "precision-mean", values },
      ],
    };
  },

  guide: {
    reading: [
      ...power.powerReading,
      "A pilot gives an SD, never the effect. Analyse the pilot here and choose “Plan a study with this SD”: the plan then shows what the SD's uncertainty could cost.",
    ],
    method:
      "Exact power for normal data, from the non-central t distribution, counting both tails of a two-sided test. For Welch's test it is averaged over the ratio of the sample variances, and for analysis of covariance over the chance imbalance of a normal baseline. Equivalence is by two one-sided tests, with Owen's Q function.",
    references: [bbr("5.9.5"), "Owen (1965), Biometrika 52, 437–446."],
  },
});
