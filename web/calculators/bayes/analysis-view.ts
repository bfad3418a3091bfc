// How the calculators for one sample, pairs and two groups all show their analysis.
import type { Result } from "../../../wasm/api/public.js";
import type { Axis, Figure } from "../../plots/figure.js";
import { intervalsFigure } from "../../plots/intervals.js";
import { formatFor, listed, percent, range, ratioFormatFor, sentences } from "../../words/format.js";
import { rLines } from "../../words/r-code.js";
import type { ResultTable, View } from "../calculator.js";
import { computedWith } from "../common.js";
import { evidence, reported } from "../means/t-test.js";
import { type Extras, type LocationFit, posteriorOf } from "./analysis.js";
import { checkFigure, type LocatedGroup, locationsFigure } from "./data-figures.js";
import { type JointAxis, jointFigure, posteriorFigure, rankFigure, traceFigure } from "./figures.js";
import { capitalised, priorInWords } from "./priors.js";
import { questionInR, questionSentence, sampledProbability } from "./questions.js";
import { diagnosticsTable, drawsDownload, posteriorTable, samplingSentence, shapeTable } from "./sampling.js";

type Analysis = LocationFit & Extras;

export interface Wording {
  /** By key, each quantity as it reads in a sentence, and the R expression of its draws. The effect is the first. */
  quantities: Record<string, [phrase: string, inR: string]>;
  /** The key of the scale, or of the ratio of scales, to plot. */
  spread: string;
  /** Completes "The probability that". */
  direction(above: boolean): string;
  /** By key, what each prior is on. */
  priorsOn: Record<string, string>;
  /** The paragraph's first sentence. */
  modelled: string;
  dataAxis: Axis;
  groups: LocatedGroup[];
  /** Completes "The probability index, the chance that". */
  index?: string;
  /** Leaves the fit's draws in `draws`. */
  stanCode(): string;
}

const headed = (phrase: string) => capitalised(phrase.replace(/^the |,$/g, ""));

/** The quantities that this fit has. */
function quantitiesOf(fit: Analysis, words: Wording) {
  return Object.entries(words.quantities).flatMap(([key, [phrase]]) => {
    const posterior = posteriorOf(fit, key);
    return posterior ? [{ key, phrase, label: headed(phrase), posterior, draws: Reflect.get(fit.draws, key) }] : [];
  });
}

type Quantity = ReturnType<typeof quantitiesOf>[number];

const formatOf = (fit: Analysis) => (fit.ratio ? ratioFormatFor(fit.effect) : formatFor(fit.effect));

function priorsTable(fit: Analysis, words: Wording, isAbove: boolean): ResultTable {
  const format = formatOf(fit);
  const hasDirection = fit.above !== undefined;
  const columns = ["Prior", "Median", `${percent(fit.level)} interval`];
  if (hasDirection) columns.push(isAbove ? "P(higher)" : "P(lower)");
  if (fit.question.whole) columns.push("Your question");
  const rows = fit.underPriors.map(({ label, conclusion }) => {
    if (!conclusion) return columns.map((_, i) => [label, "–", "The sampler failed its checks"][i] ?? "–");
    const { effect, above, question } = conclusion;
    const chances = [hasDirection ? (isAbove ? above : 1 - (above as number)) : undefined, question.whole?.probability];
    const shown = chances.filter((chance) => chance !== undefined).map(sampledProbability);
    return [label, format(effect.median), range(effect, format), ...shown];
  });
  const priors = fit.underPriors.flatMap(({ label, prior }) =>
    prior?.scale ? `${label}: ${priorInWords(prior)}.` : [],
  );
  return {
    title: "The conclusion under each prior",
    columns,
    rows,
    note: sentences(`Only the prior on ${Object.values(words.priorsOn)[0]} changes.`, ...priors),
  };
}

function comparisonFigure(fit: Analysis, { label }: Quantity): Figure {
  const rows = [
    ...fit.underPriors.flatMap(({ label, conclusion }) =>
      conclusion ? [{ ...conclusion.effect, estimate: conclusion.effect.median, label }] : [],
    ),
    { ...reported(fit.test).estimate, label: "t-test" },
  ];
  return intervalsFigure({
    title: "Each prior, and the t-test",
    alt: rows.map((row) => `${row.label}: ${range(row, formatOf(fit))}.`).join(" "),
    x: { label: `${label}, with ${percent(fit.level)} intervals`, log: Boolean(fit.ratio) },
    rows,
    reference: fit.nullValue === undefined ? undefined : { value: fit.nullValue, label: "Null value" },
  });
}

function figuresOf(fit: Analysis, words: Wording, quantities: Quantity[]): View["figures"] {
  const { first, parts } = fit.question;
  const find = (key: string | undefined) => quantities.find((quantity) => quantity.key === key);
  const effect = quantities[0] as Quantity;
  const asked = find(first.key) ?? effect;
  const references: Record<string, number | undefined> = { [effect.key]: fit.nullValue, scaleRatio: 1, nu: 20 };
  const density = (quantity: Quantity, height?: number) =>
    posteriorFigure({
      title: quantity === effect ? "The posterior" : `The posterior of ${quantity.phrase}`,
      label: quantity.label,
      posterior: quantity.posterior,
      level: fit.level,
      prior: fit.priorCurves[quantity.key],
      reference: references[quantity.key],
      asked: quantity === asked ? first : undefined,
      height,
    });
  const others = [effect, find(words.spread), find("nu")].filter((one) => one && one !== asked) as Quantity[];
  const partner = find(parts.find(({ key }) => key !== asked.key)?.key);
  const axis = (quantity: Quantity): JointAxis => ({ ...parts.find(({ key }) => key === quantity.key), ...quantity });
  const joint = jointFigure(axis(asked), axis(partner ?? (others[0] as Quantity)));
  const { dataAxis } = words;
  const checks = [
    ...others.map((quantity) => density(quantity, 120)),
    ...(fit.checks ?? []).map((check, i) => checkFigure(dataAxis, words.groups[i]?.label ?? "", check)),
    ...(partner ? [] : [joint]),
    traceFigure(asked.label, asked.draws, fit.sampling),
    rankFigure(asked.label, asked.posterior, fit.sampling),
  ];
  return [
    density(asked),
    partner && joint,
    words.groups.length > 0 && locationsFigure(dataAxis, words.groups, fit.level),
    comparisonFigure(fit, effect),
    ...checks.map((figure) => ({ ...figure, afterTables: true })),
  ];
}

export function analysisView(fit: Analysis, words: Wording, notes: View["notes"] = []): View {
  const { effect, above, question, level, index, test } = fit;
  const quantities = quantitiesOf(fit, words);
  const { key, phrase } = quantities[0] as Quantity;
  const format = formatOf(fit);
  const credible = (posterior: Result.Posterior, as = formatFor(posterior)) =>
    `${as(posterior.median)} (${percent(level)} credible interval ${range(posterior, as)})`;
  const isAbove = (above ?? 0) >= 0.5;
  const direction =
    above !== undefined &&
    `The probability that ${words.direction(isAbove)} is ${sampledProbability(isAbove ? above : 1 - above)}.`;
  const asked = questionSentence(question, (key) => words.quantities[key]?.[0] ?? key);
  const priors = Object.entries(words.priorsOn).flatMap(([key, on]) => {
    const prior = Reflect.get(fit.priors, key);
    return prior ? `${priorInWords(prior)} for ${on}` : [];
  });
  const priorSentence = `The priors were ${listed(priors)}.`;
  const { estimate, format: testFormat } = reported(test);
  const frequentist = fit.nullValue === undefined ? evidence(test).replace(/;.*/, "") : evidence(test);

  const rows = quantities.map(({ label, posterior }) => [label, posterior] as const);
  const twoPlaces = (value: number) => value.toFixed(2);
  const tableNote = sentences(
    index && `The probability index, the chance that ${words.index}, is ${credible(index, twoPlaces)}.`,
    fit.probabilityNearlyNormal !== undefined &&
      `The probability that ν is above 20, where the data are close to normal, is ${twoPlaces(fit.probabilityNearlyNormal)}. Under Student t a scale is smaller than the SD.`,
  );
  const inR = (key: string) => words.quantities[key]?.[1] ?? key;
  return {
    answer: sentences(`${capitalised(phrase)} is ${credible(effect, format)}.`, direction),
    notes: [asked, `${test.method}: ${testFormat(estimate.estimate)} (${frequentist}).`, priorSentence, ...notes],
    figures: figuresOf(fit, words, quantities),
    tables: [
      { ...posteriorTable(level, rows), note: tableNote },
      fit.underPriors.length > 1 && priorsTable(fit, words, isAbove),
      shapeTable(level, rows),
      diagnosticsTable(fit.sampling, rows),
    ],
    paragraph: sentences(
      words.modelled,
      priorSentence,
      `The posterior median of ${phrase} is ${credible(effect, format)}.`,
      direction,
      asked,
      samplingSentence(fit.sampling),
      computedWith,
    ),
    rCode: () =>
      rLines(
        words.stanCode(),
        `quantile(${inR(key)}, c(0.5, (1 + c(-1, 1) * ${level}) / 2))`,
        above !== undefined && `mean(${inR(key)} ${isAbove ? ">" : "<"} ${fit.nullValue})`,
        questionInR(question, inR),
      ),
    downloads: [drawsDownload(fit.draws, fit.sampling)],
  };
}
