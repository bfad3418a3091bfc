import { defaults, type Result } from "../../../wasm/api/public.js";
import type { Names } from "../../data/shape.js";
import { intervalsFigure } from "../../plots/intervals.js";
import {
  count,
  listed,
  pEquals,
  percent,
  plain,
  pValue,
  ratioFormatFor,
  scaledTo,
  sentences,
  significant,
} from "../../words/format.js";
import { rAssign, rLines, rValue } from "../../words/r-code.js";
import { calculator, type ResultTable } from "../calculator.js";
import { bbr, computedWith } from "../common.js";
import { topics } from "../topics.js";
import { harrell, modelExamples } from "./examples.js";
import { fitFigures, isRatingScale, stackedBars } from "./figures.js";
import { atItsPicker, type LongInput, longData, modelSection } from "./long-data.js";
import * as m from "./measures.js";
import { describedBy, levelsComment, ordinalInR } from "./r-code.js";

type Model = Result.OrdinalModel;

interface Analysis {
  model: Model;
  bootstrap?: Result.OrdinalBootstrap | string;
}

const mostContrastTables = 12;

/** A bare number means nothing without its column's name. */
const settingName = (name = "", value: number | string = "") =>
  typeof value === "number" ? `${name} ${plain(value)}` : Number.isNaN(Number(value)) ? value : `${name} ${value}`;

/** Each contrast with the names of its conditions, and of its visit. */
const contrastsOf = ({ contrasts, conditions }: Model, { compare, by }: LongInput, names: Names) =>
  contrasts.map((contrast) => {
    const [first, second] = [conditions[contrast.first], conditions[contrast.second]];
    const [x, y] = [settingName(compare, first?.value), settingName(compare, second?.value)];
    const visit = by ? settingName(by, first?.within) : "";
    return { ...contrast, visit, names: { ...names, x, y }, label: `${x} against ${y}${visit && `, ${visit}`}` };
  });

const pCell = (p: number | undefined) => (p === undefined ? "–" : pValue(p));
const termName = (name: string) => name.replaceAll(" * ", " × ");

function modelTables(model: Model): ResultTable[] {
  const { coefficients, oddsRatios, tests, likelihoodRatio } = model;
  const knots = model.predictors
    .filter(({ knots }) => knots.length > 0)
    .map(
      ({ name, knots }) => `The knots of ${name} are at ${listed(Array.from(knots, (knot) => significant(knot, 4)))}.`,
    );
  const testRow = (name: string, { chiSquare, df, p }: Result.TermTest) => [
    name,
    chiSquare === undefined ? "–" : significant(chiSquare),
    count(df),
    pCell(p),
  ];
  return [
    {
      title: "Tests of terms",
      columns: ["", "χ²", "df", "P"],
      rows: [
        ...tests.map((test) =>
          testRow(`${termName(test.name)}${test.part === "nonlinear" ? ", curvature" : ""}`, test),
        ),
        ...(likelihoodRatio ? [testRow("All, by likelihood ratio", likelihoodRatio)] : []),
      ],
      note: "Wald tests. A predictor's test includes its interactions.",
    },
    {
      title: "Coefficients",
      folded: true,
      columns: ["", "Log odds", "SE", `Odds ratio (${percent(model.level)} CI)`, "P"],
      rows: Object.entries(coefficients).map(([name, { estimate, se, p }]) => [
        termName(name),
        scaledTo(se ?? 0)(estimate),
        se === undefined ? "–" : scaledTo(se)(se),
        m.withRange(oddsRatios[name], ratioFormatFor),
        pCell(p),
      ]),
      note: sentences(
        `Log-likelihood ${significant(model.logLikelihood, 6)}, with ${count(model.distinctValues)} levels.`,
        ...knots,
      ),
    },
  ];
}

function rCode({ model, bootstrap }: Analysis, input: LongInput, names: Names): string {
  const variable = (name: string) => `x${model.predictors.findIndex((one) => one.name === name) + 1}`;
  const term = (name: string) => {
    const knots = model.predictors.find((one) => one.name === name)?.knots ?? [];
    return knots.length > 0 ? `rcs(${variable(name)}, ${rValue(knots)})` : variable(name);
  };
  const variables = model.predictors.map(({ name, categories }) => {
    const values = input.predictors[name] ?? [];
    const isText = "codes" in values;
    const levels = isText ? categories : categories.map(Number);
    return rLines(
      rAssign(variable(name), values, name),
      categories.length > 0 &&
        `${variable(name)} <- factor(${variable(name)}, ${rValue(levels)}, ${rValue(categories)})`,
    );
  });
  const rows = ({ first, second }: Result.OrdinalContrast) => {
    const conditions = [model.conditions[first], model.conditions[second]];
    const columns = model.predictors.map(({ name, reference }) => {
      const values = conditions.map(
        (one) => (name === input.compare ? one?.value : name === input.by ? one?.within : reference) ?? null,
      );
      return `${variable(name)} = ${rValue(values)}`;
    });
    return `data.frame(${columns.join(", ")})`;
  };
  const products = input.interactions?.map((pair) => pair.map(term).join(" * ")) ?? [];
  const alone = model.predictors.filter(({ name }) => !input.interactions?.flat().includes(name));
  return rLines(
    levelsComment(names),
    rAssign("y", input.y, names.outcome),
    input.cluster && rAssign("id", input.cluster),
    ...variables,
    `d <- data.frame(y, ${input.cluster ? "id, " : ""}${model.predictors.map(({ name }) => variable(name)).join(", ")})`,
    ordinalInR({
      ...describedBy(model.contrasts[0]?.measures ?? [], input, names),
      terms: [...products, ...alone.map(({ name }) => term(name))].join(" + "),
      clustered: input.cluster !== undefined,
      level: model.level,
      contrasts: model.contrasts.map(rows),
      bootstrap: m.found(bootstrap) !== undefined,
    }),
  );
}

export const ordinalModel = calculator<LongInput, m.BootstrapValues>()({
  id: "ordinal-model",
  title: "Ordinal regression",
  summary: "Proportional odds for any ordered outcome, with baseline adjustment, splines and repeated visits.",
  goal: "analyse",
  topic: topics.models,
  defaults: defaults.ordinalModel,
  data: longData,
  sections: [modelSection, m.measuresSection],
  examples: modelExamples,

  async compute(
    { stats, input, local, names: { levels }, options },
    show: (early: Analysis) => void,
  ): Promise<Analysis> {
    const rows = levels ? { ...input, y: { labels: levels, codes: input.y }, levels } : input;
    const model = await stats.ordinalModel(rows, options).catch((error) => {
      throw atItsPicker(error, input);
    });
    const { on, ...settings } = local.bootstrap;
    if (!on) return { model };
    show({ model });
    return { model, bootstrap: await m.unlessRefused(stats.ordinalBootstrap({ ...rows, ...settings }, options)) };
  },

  view(analysis, { input, names }) {
    const { model, bootstrap } = analysis;
    const { compare, by } = input;
    const contrasts = contrastsOf(model, input, names);
    const last = contrasts.at(-1) as (typeof contrasts)[0];
    const labels = model.conditions.map(({ value, within }) =>
      by ? `${settingName(compare, value)}, ${settingName(by, within)}` : settingName(compare, value),
    );
    const covariates = model.predictors.filter(({ name }) => name !== compare && name !== by);
    const held = listed(
      covariates.map(
        ({ name, reference }) => `${name} ${typeof reference === "number" ? plain(reference) : reference}`,
      ),
    );
    const interactions = model.tests
      .filter(({ part, p }) => part === "interaction" && p !== undefined)
      .map(({ name, p = 1 }) => `For the interaction ${termName(name)}, ${pEquals(p)}.`);
    const unsupported = Object.entries(model.coefficients).flatMap(([name, { se }]) =>
      se === undefined ? termName(name) : [],
    );
    const terms = [
      ...model.predictors.map(({ name, knots }) =>
        knots.length > 0 ? `${name} (a restricted cubic spline with ${knots.length} knots)` : name,
      ),
      ...(input.interactions ?? []).map((pair) => pair.join(" × ")),
    ];
    const shown = contrasts.slice(-mostContrastTables);
    // More than four curves tangle, so then only the last visit has them.
    const firstCurve = model.conditions.length > 4 ? last.second : 0;
    return {
      answer: m.tendency(last, model.level, {
        ...last.names,
        outcome: `${names.outcome}${last.visit && ` at ${last.visit}`}`,
      }),
      notes: [
        contrasts.length > 1 && `This is the last of the ${count(contrasts.length)} contrasts below.`,
        held && `Adjusted, with estimates given for ${held}.`,
        sentences(...interactions),
        by && !model.subjects && "With no subject column, every row counts as a different subject.",
        m.fewSubjectsNote(last.logOddsRatio),
        unsupported.length > 0 &&
          `There is no standard error for ${listed(unsupported)}: too few subjects bear on it for a sandwich, or they are nearly separated.`,
      ],
      figures: [
        intervalsFigure({
          title: `Odds ratios, with ${percent(model.level)} intervals`,
          alt: shown.map((contrast) => `${contrast.label}: ${m.oddsRatioInWords(contrast, model.level)}.`).join(" "),
          x: { label: `Odds ratio of higher ${names.outcome}, against ${last.names.y}`, log: true },
          rows: shown.map(({ oddsRatio: { estimate, lower = 0, upper = Infinity }, names: { x }, visit }) => ({
            ...{ estimate, lower, upper },
            label: visit ? `${x}, ${visit}` : x,
          })),
          reference: { value: 1, label: "Equal odds" },
        }),
        isRatingScale(model, names) && stackedBars(model, labels, names),
        ...fitFigures({ ...model, conditions: model.conditions.slice(firstCurve) }, labels.slice(firstCurve), names),
      ],
      tables: [
        {
          title: "Contrasts",
          columns: ["", `Odds ratio (${percent(model.level)} CI)`, "P"],
          rows: contrasts.map(({ label, oddsRatio, logOddsRatio }) => [
            label,
            m.withRange(oddsRatio, ratioFormatFor),
            pCell(logOddsRatio.p),
          ]),
        },
        ...modelTables(model),
        ...shown.map((contrast) => ({
          ...m.contrastTable(
            `Estimates: ${contrast.label}`,
            contrast,
            contrast.names,
            bootstrap,
            contrasts.indexOf(contrast),
          ),
          folded: contrast !== last,
        })),
      ],
      paragraph: sentences(
        `We fitted a proportional odds model to ${count(model.n)} values of ${names.outcome}, with ${listed(terms)}${model.subjects ? `, and cluster sandwich standard errors over ${count(model.subjects)} subjects` : ""}.`,
        `The odds ratio of a higher value was ${listed(shown.map((contrast) => `${m.oddsRatioInWords(contrast, model.level)} for ${contrast.label}`))}.`,
        ...interactions,
        computedWith,
      ),
      rCode: () => rCode(analysis, input, names),
    };
  },

  guide: {
    reading: [
      m.oddsReading,
      "Give one row for each measurement. Adjust for the baseline as a covariate, with a spline, instead of analysing change from it. Decide on the terms before you see the results, and allow roughly 15 subjects for each coefficient.",
      `${m.checkReading} The curves are those of each condition's own rows, so a strong covariate can bend the logit curves even when the model holds.`,
    ],
    method:
      "Proportional odds with an intercept for every distinct value, by maximum likelihood. With a subject column, standard errors are the cluster sandwich and the bootstrap draws whole subjects; missed visits must then be unrelated to the outcome. Spline knots are at Harrell's default quantiles. A numeric predictor with many values is compared at its quartiles.",
    references: [harrell, bbr("5.12.5")],
  },
});
