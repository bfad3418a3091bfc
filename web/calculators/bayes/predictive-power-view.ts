// The figures and tables of predictive power.
import type { Input, Result } from "../../../wasm/api/public.js";
import { curvesFigure } from "../../plots/curves.js";
import type { Figure } from "../../plots/figure.js";
import { count, percent, plain, range, significant } from "../../words/format.js";
import type { ResultTable } from "../calculator.js";
import { jointFigure, posteriorFigure, rankFigure, traceFigure } from "./figures.js";
import { aChance, sizeLabel } from "./planned.js";
import { sampledProbability } from "./questions.js";
import { diagnosticsTable, posteriorTable, shapeTable } from "./sampling.js";

export interface PowerAnalysis extends Result.PredictivePower {
  /** That power is at least each of some round values. */
  chances: ({ power: number } & Result.PosteriorProbability)[];
  sigmaPrior: Result.Curve | undefined;
  groups: Result.TwoSampleT | undefined;
}

const difference = "The pilot's difference";

export function powerFigures(fit: PowerAnalysis, input: Input.PredictivePowerInput, sd: string): Figure[] {
  const { power, sigma, mu, draws, sampling, level } = fit;
  const targets = fit.targets as Result.PowerTargets;
  const target = input.targetPower as number;
  const powerAxis = { label: "Power of the planned study", domain: [0, 1] } as const;
  const handles = [{ key: "targetPower", value: target }];
  const alt = `There is ${aChance(targets.chance)} that power is at least ${plain(target)}; its median is ${sampledProbability(power.median)}.`;
  const checks = [
    posteriorFigure({
      title: "The posterior of the SD",
      label: sd,
      posterior: sigma,
      level,
      prior: fit.sigmaPrior,
      reference: fit.pilot.sd,
      height: 120,
    }),
    jointFigure(
      { label: difference, draws: draws.mu, posterior: mu },
      { label: sd, draws: draws.sigma, posterior: sigma },
    ),
    traceFigure("SD", draws.sigma, sampling),
    rankFigure("the SD", sigma, sampling),
  ];
  return [
    curvesFigure({
      title: "The posterior of power",
      alt: `Density of power. ${alt}`,
      height: 160,
      x: powerAxis,
      y: { label: "Density; the dashed line is the plug-in power", ticks: "none" },
      series: [{ curve: power.density, step: true, shade: [{ lower: target, upper: 1 }] }],
      verticals: [fit.plugInPower],
      handles,
    }),
    curvesFigure({
      title: "The risk of falling short",
      alt: `Distribution function of power. ${alt}`,
      height: 160,
      x: powerAxis,
      y: { label: "Chance that power is lower", domain: [0, 1] },
      series: [{ curve: fit.cdf }],
      handles,
    }),
    curvesFigure({
      title: "Other sizes",
      alt: `Power against size. At ${count(fit.n)} the expected power is ${sampledProbability(power.mean as number)}.`,
      x: { label: sizeLabel(input.design), ticks: "whole" },
      y: { label: "Probability", domain: [0, 1.02] },
      series: [
        { curve: targets.chanceByN, label: `Chance of power ≥ ${plain(target)}` },
        { curve: targets.expectedPowerByN, label: "Expected power" },
        { curve: targets.plugInPowerByN, label: "Plug-in power" },
      ],
      verticals: [fit.n],
      points: [{ x: fit.n, y: targets.chance }],
    }),
    ...checks.map((figure) => ({ ...figure, afterTables: true })),
  ];
}

export function powerTables(fit: PowerAnalysis, sd: string): ResultTable[] {
  const { power, targets, level, expectedPowerAtDelta } = fit;
  const needed = (n: number | undefined) => (n === undefined ? "out of reach" : count(n));
  const quantities = [
    [sd, fit.sigma],
    [difference, fit.mu],
  ] as const;
  const expected = expectedPowerAtDelta === undefined ? "Expected" : "Expected, over the SD and the effect";
  return [
    {
      title: "The chance of each power",
      columns: ["Power of at least", "Chance", "Monte Carlo error"],
      rows: fit.chances.map(({ power, probability, mcse }) => [
        plain(power),
        sampledProbability(probability),
        mcse > 0 ? significant(mcse, 1) : "–",
      ]),
    },
    {
      title: "Power",
      columns: ["", `At n = ${count(fit.n)}`, "n for the target"],
      rows: [
        ["Plug-in: the pilot's SD as true", sampledProbability(fit.plugInPower), needed(targets?.nForPlugInPower)],
        ...(expectedPowerAtDelta === undefined
          ? []
          : [["Expected, over the SD alone", sampledProbability(expectedPowerAtDelta), ""]]),
        [expected, sampledProbability(power.mean as number), needed(targets?.nForExpectedPower)],
        ["Chance of reaching the target", sampledProbability(targets?.chance ?? 0), needed(targets?.nForChance)],
      ],
      note: `The ${percent(level)} interval of power is ${range(power, sampledProbability)}.`,
    },
    { ...posteriorTable(level, quantities), title: "What the pilot shows" },
    shapeTable(level, quantities),
    diagnosticsTable(fit.sampling, quantities),
  ];
}
