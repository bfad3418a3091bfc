import { defaults, type Input, type Result } from "../../../wasm/api/public.js";
import type { DataShape, Names } from "../../data/shape.js";
import { type Field, is, isNot, onlyWhen, type Values } from "../../form/fields.js";
import { listed, percent, plain, range, sentences, significant } from "../../words/format.js";
import { rLines } from "../../words/r-code.js";
import { calculator } from "../calculator.js";
import { alternativeField, computedWith, missingNote, sidedness } from "../common.js";
import type { Sample } from "../means/groups.js";
import { oneSampleT } from "../means/one-sample-t.js";
import { pairedT } from "../means/paired-t.js";
import { scaleSection } from "../means/t-test.js";
import { twoSampleT } from "../means/two-sample-t.js";
import { dropoutField } from "../planning/plan.js";
import { topics } from "../topics.js";
import { effectPriorFields, onLogScale, samplerMethod, sigmaPriorFields } from "./model-fields.js";
import { obrien, pilotExamples } from "./pilots.js";
import { aChance, ratioField, sizeInWords, sizeLabel } from "./planned.js";
import { type PowerAnalysis, powerFigures, powerTables } from "./predictive-power-view.js";
import { priorInWords, priorOver } from "./priors.js";
import { sampledProbability } from "./questions.js";
import { drawsDownload, inStages, samplingSection, samplingSentence } from "./sampling.js";
import { groupInR, oneSampleInStan, sampleOrPairsInR, stanInR } from "./stan.js";

type In = Input.PredictivePowerInput;

/** The pilot is entered as it is for its t-test. One sample needs no design. */
const shapes = { paired: pairedT.data, twoSample: twoSampleT.data, "": oneSampleT.data } as Record<string, DataShape>;

const pilotData: DataShape = {
  fields: [
    pairedT.data?.fields[0] as Field,
    {
      kind: "choice",
      key: "design",
      label: "Design of the pilot and the study",
      options: [
        ["paired", "Pairs"],
        ["twoSample", "Two separate groups"],
        ["", "One sample, or differences"],
      ],
      initial: "paired",
    },
    ...Object.entries(shapes).flatMap(([design, { fields }]) => onlyWhen(is("design", design), fields.slice(1))),
  ],
  fromTable: (values, table) => (shapes[values.design ?? ""] as Required<DataShape>).fromTable(values, table),
};

function pilotInR(fit: Result.PredictivePower, input: In, names: Names, groups: Result.TwoSampleT | undefined): string {
  if (!groups) return rLines(sampleOrPairsInR(input, fit.pilot, names), oneSampleInStan(fit), "s <- sd(x)");
  return rLines(
    groupInR("x", input.x as Sample, groups.x, input.log, names.x),
    groupInR("y", input.y as Sample, groups.y, input.log, names.y),
    "s <- sqrt(sum((x - mean(x))^2, (y - mean(y))^2) / (length(c(x, y)) - 2))",
    stanInR({
      samples: ["x", "y"],
      parameters: [
        ["level", "mean(y)"],
        ["mu", "mean(x) - mean(y)"],
        ["sigma", "s", 0],
      ],
      priors: fit.priors,
      statements: ["x ~ normal(level + mu, sigma);", "y ~ normal(level, sigma);"],
      sampling: fit.sampling,
    }),
  );
}

function powerInR({ n, n2, delta, sampling }: Result.PredictivePower, input: In): string {
  const { alpha, alternative, deltaSd, targetPower } = input;
  const tails = [
    alternative !== "less" && "pt(critical, df, d / se, lower.tail = FALSE)",
    alternative !== "greater" && "pt(-critical, df, d / se)",
  ];
  const uncertain = deltaSd ? `rnorm(nrow(draws), ${delta}, ${deltaSd})` : delta;
  return rLines(
    `n <- ${n}; ${n2 ? `n2 <- ${n2}; df <- n + n2 - 2; se <- sqrt(1 / n + 1 / n2)` : "df <- n - 1; se <- sqrt(1 / n)"}`,
    `critical <- qt(1 - ${alpha}${alternative === "twoSided" ? " / 2" : ""}, df)`,
    `powerAt <- function(d) ${tails.filter(Boolean).join(" + ")}`,
    `set.seed(${sampling.seed % 2 ** 31})`,
    `power <- powerAt(${input.effectFromPilot ? "draws$mu" : uncertain} / draws$sigma)`,
    `c(chance = mean(power >= ${targetPower}), expected = mean(power), plugIn = powerAt(${delta} / s))`,
  );
}

function effectInWords({ effectFromPilot, foldChange, delta, deltaSd }: In): string {
  if (effectFromPilot) return "an effect like the pilot's";
  const about = deltaSd ? "about " : "";
  const spread = deltaSd ? ` (SD ${plain(deltaSd)}${foldChange ? " in logs" : ""})` : "";
  return `a ${foldChange ? "fold change" : "difference"} of ${about}${plain(foldChange ?? (delta as number))}${spread}`;
}

function sizesSentence(
  { targets, n2 }: Result.PredictivePower,
  { design, targetPower, targetChance, ratio }: In,
): string {
  const size = (n: number | undefined) => {
    if (n === undefined) return "more than a million subjects, if any number will do,";
    return n2 && ratio !== 1 ? `${sizeInWords(design, n)} in the first group` : sizeInWords(design, n, n2 && n);
  };
  const target = plain(targetPower as number);
  return `It takes ${size(targets?.nForChance)} for a chance of ${percent(targetChance as number)} that power is at least ${target}, and ${size(targets?.nForExpectedPower)} for an expected power of ${target}.`;
}

const givenEffect = isNot("effectFromPilot", "true");
const onOwnScale = (values: Values) => !onLogScale(values);
const tabledPowers = [0.5, 0.7, 0.8, 0.9, 0.95];

export const predictivePower = calculator<In>()({
  id: "predictive-power",
  title: "Predictive power from a pilot",
  summary: "How sure you can be of a planned study's power, when its SD comes from a small pilot.",
  goal: "plan",
  topic: topics.bayesianPlan,
  defaults: defaults.predictivePower,
  sampled: true,
  data: pilotData,
  sections: [
    scaleSection(),
    {
      title: "Planned study",
      fields: [
        {
          kind: "number",
          key: "n",
          label: ({ design }) => sizeLabel(design),
          initial: "20",
          slider: { min: 2, max: 100, step: 1 },
        },
        ratioField,
        dropoutField,
        ...onlyWhen(givenEffect, [
          { kind: "number", key: "delta", label: "Difference to detect", across: 2, when: onOwnScale },
          { kind: "number", key: "foldChange", label: "Fold change to detect", across: 2, when: onLogScale },
          {
            kind: "number",
            key: "deltaSd",
            label: (values) => (onLogScale(values) ? "SD of its log" : "Its SD"),
            hint: "0 if it is certain.",
            across: 2,
          },
        ]),
        {
          kind: "toggle",
          key: "effectFromPilot",
          label: "Take the effect from the pilot too",
          hint: (values) =>
            givenEffect(values)
              ? undefined
              : "This gives the chance of success, not the power for an effect that matters.",
        },
      ],
    },
    {
      title: "Target",
      fields: [
        { kind: "number", key: "targetPower", label: "Power of at least", initial: "0.8", across: 2 },
        { kind: "number", key: "targetChance", label: "With this chance", across: 2 },
      ],
    },
    {
      title: "Planned test",
      folded: true,
      fields: [{ kind: "number", key: "alpha", label: "α", across: 2 }, alternativeField("The difference", "0")],
    },
    {
      title: "Priors",
      folded: true,
      fields: [
        ...sigmaPriorFields("SD"),
        ...effectPriorFields("priors.mu", "The pilot's difference", { standard: "Default (flat)" }),
      ],
    },
    samplingSection,
  ],
  examples: pilotExamples,

  compute({ stats, input, options }, show: (early: PowerAnalysis) => void) {
    return inStages<Result.PredictivePower, PowerAnalysis>(input, {
      show,
      sample: (draws) => stats.predictivePower({ ...input, draws }, options),
      async finish(fit) {
        const { x, y, log } = input as Input.TwoSampleTInput;
        const atLeast = async (power: number) => {
          const conditions = [{ draws: fit.draws.power, above: power }];
          return { power, ...(await stats.posteriorProbability({ conditions, chains: fit.sampling.chains })) };
        };
        return {
          ...fit,
          chances: await Promise.all(tabledPowers.map(atLeast)),
          sigmaPrior: await priorOver(stats, fit.priors.sigma, fit.sigma, { least: 0 }),
          groups: fit.n2 ? await stats.twoSampleT({ x, y, log }, options) : undefined,
        };
      },
    });
  },

  view(fit, { input, names }) {
    const { pilot, power, sigma, level, priors, sampling } = fit;
    const chance = `With ${sizeInWords(input.design, fit.n, fit.n2)}, there is ${aChance(fit.targets?.chance ?? 0)} that the power to detect ${effectInWords(input)} is at least ${plain(input.targetPower as number)}.`;
    const expected = `The expected power is ${sampledProbability(power.mean as number)}; taking the pilot's SD as true would suggest ${sampledProbability(fit.plugInPower)}.`;
    const sd = `SD of ${input.design === "paired" ? "the differences in " : ""}${input.log ? "log " : ""}${names.outcome}`;
    const priorSentence = `The priors were ${listed([`${priorInWords(priors.sigma)} for the SD (cut off at 0)`, `${priorInWords(priors.mu)} for the pilot's difference`])}.`;
    const recruiting = (verb: string) =>
      fit.recruits &&
      `To allow for ${percent(input.dropout ?? 0)} dropout, ${verb} ${sizeInWords(input.design, fit.recruits.n, fit.recruits.n2)}.`;
    return {
      answer: sentences(chance, expected),
      notes: [
        recruiting("recruit"),
        sizesSentence(fit, input),
        `There is a 50% chance that power is at least ${sampledProbability(power.median)}.`,
        priorSentence,
        missingNote([["the pilot", pilot.missing]]),
      ],
      figures: powerFigures(fit, input, sd),
      tables: powerTables(fit, sd),
      paragraph: sentences(
        `In a pilot of ${sizeInWords(input.design, pilot.n)}, the ${sd} was ${significant(pilot.sd)} (${percent(level)} credible interval ${range(sigma)} under a normal model).`,
        priorSentence,
        `We carried that uncertainty into the power of a ${sidedness(input.alternative ?? "twoSided")} t-test at α = ${plain(input.alpha as number)}.`,
        chance,
        expected,
        recruiting("we will recruit"),
        samplingSentence(sampling),
        computedWith,
      ),
      rCode: () => rLines(pilotInR(fit, input, names, fit.groups), powerInR(fit, input)),
      downloads: [drawsDownload(fit.draws, sampling)],
    };
  },

  guide: {
    reading: [
      "A small pilot pins the SD down poorly, so the planned study's power is uncertain too. Each draw of the SD gives one power, and together they are its posterior.",
      "Expected power, or assurance, is the overall chance that the test rejects. It can hide a real risk of low power, so also choose n for a high chance of reaching your target. A two-sided test counts rejections in either direction.",
      "Plan for the smallest effect that would matter. If that effect is uncertain, part of its distribution lies near 0, and some targets are out of reach at any n.",
    ],
    method: `The pilot is normal, and two groups share one SD. Power is from the non-central t distribution. ${samplerMethod}`,
    references: [obrien],
  },
});
