import { defaults, type Input, type Result } from "../../../wasm/api/public.js";
import { pairsOf } from "../../plots/curves.js";
import { colourOf, extentOf, type Figure, ink, muted } from "../../plots/figure.js";
import { count, plain, range, scaledTo, sentences, significant } from "../../words/format.js";
import { rLines } from "../../words/r-code.js";
import { calculator } from "../calculator.js";
import { topics } from "../topics.js";
import {
  kurosawa,
  publishedSizes,
  quantilesFigure,
  rTrial,
  type Sizes,
  sizeLabel,
  sizesField,
  sizesOf,
} from "./binary-trials.js";
import * as lab from "./lab.js";

const terms = ["Intercept, β₀", "Treatment A, β₁", "After a success, β₂", "After a failure, β₃"];

type Row = Result.TermStudies & { label: string };

const inBrackets = (estimate?: Result.Estimate) => {
  if (!estimate) return "–";
  const format = scaledTo(5 * (estimate.upper - estimate.lower));
  return `${format(estimate.estimate)} (${lab.unbroken(range(estimate, format))})`;
};

/** One histogram to a row, each scaled to the row's height, on a common axis. */
function histogramsFigure(name: string, truth: number, rows: Row[]): Figure | false {
  const drawn = rows.flatMap(({ label, estimates }) =>
    estimates?.histogram.x.length ? [{ label, ...estimates }] : [],
  );
  const places = drawn.flatMap(({ normal }) => [...normal.x]);
  return (
    drawn.length > 0 && {
      title: "Histograms of the estimates",
      alt: drawn.map(({ label, sd }) => `${label}: SD ${significant(sd)}.`).join(" "),
      height: 20 + 56 * drawn.length,
      x: { label: `${name}: estimated log odds`, domain: extentOf([truth, ...places]) },
      y: { label: "", categories: drawn.map(({ label }) => label) },
      legend: [
        { label: "Normal with the same mean and SD", colour: ink },
        { label: `True value, ${plain(truth)}`, colour: muted, dash: "3 3" },
      ],
      marks: (plot) => [
        drawn.map(({ histogram, normal }, row) => {
          const peak = Math.max(...histogram.y, ...normal.y);
          const y = ([, density]: [number, number]) => row + 0.45 - (0.88 * density) / peak;
          const bars = { curve: "step", fill: colourOf(0), fillOpacity: 0.55 } as const;
          return [
            plot.areaY(pairsOf(histogram), { x: "0", y1: row + 0.45, y2: y, ...bars }),
            plot.line(pairsOf(normal), { x: "0", y, stroke: ink, strokeWidth: 1 }),
          ];
        }),
        plot.ruleX([truth], { stroke: muted, strokeDasharray: "3 3" }),
      ],
    }
  );
}

export const simulateTransition = calculator<Input.TransitionStudyInput, Sizes & { term: string }>()({
  id: "simulate-transition",
  title: "Transition estimates in small trials",
  summary: "The bias and normality of a binary crossover trial's estimates as it grows.",
  goal: "learn",
  topic: topics.intervals,
  defaults: defaults.simulateTransition,
  sampled: true,
  sections: [
    {
      title: "Each trial",
      fields: [
        sizesField,
        { kind: "choice", key: "term", label: "Show", local: true, initial: "1", options: Object.entries(terms) },
      ],
    },
    { title: "True log odds", fields: terms.map((label, index) => lab.numberField(`coefficients.${index}`, label)) },
    lab.simulationSection(),
  ],
  examples: [{ title: "Simulation study I", source: kurosawa, values: { sizes: publishedSizes } }],

  compute: ({ stats, input, local, options }, show: (early: Result.TransitionStudies[]) => void) =>
    lab.inTurn(
      sizesOf(local).map((n) => (each) => stats.simulateTransition({ ...input, n }, each)),
      options,
      show,
    ),

  view(results, { input, local }) {
    const sizes = sizesOf(local);
    const rowsOf = (term: number) =>
      results.map((result, index) => ({ label: sizeLabel(sizes[index]), ...result.terms[term] }) as Row);
    const term = Number(local.term);
    const name = terms[term] ?? "";
    const rows = rowsOf(term);
    const report = results[0] as Result.TransitionStudies;
    const { truth } = rows[0] as Row;
    const inWords = ({ label, estimates }: Row) =>
      estimates
        ? `a bias of ${inBrackets(estimates.bias)} and a mean squared error of ${significant(estimates.meanSquaredError.estimate)} at ${label}`
        : `too few finite values to summarise at ${label}`;
    const ends = rows.filter((_, index) => index === 0 || index === rows.length - 1);
    const answer = `${lab.inStudies(report)} of each size, the estimate of ${name.slice(-2)} (true value ${plain(truth)}) had ${ends.map(inWords).join(", and ")}.`;
    const failures = rows.filter(({ failed }) => failed > 0).map(({ label, failed }) => `${count(failed)} at ${label}`);
    const note = failures.length > 0 && `Estimates that were not finite are left out: ${failures.join("; ")}.`;
    return {
      answer,
      notes: [note],
      figures: [
        histogramsFigure(name, truth, rows),
        quantilesFigure(
          "Normal quantile plots",
          "Estimate, in SDs from its mean",
          rows.map(({ label, estimates }) => [label, estimates?.quantiles]),
        ),
      ],
      tables: [
        {
          title: name,
          columns: ["", "Bias", "Mean squared error", "SD", "Mean SE", "Not finite"],
          rows: rows.map(({ label, estimates, failed }) => [
            label,
            inBrackets(estimates?.bias),
            inBrackets(estimates?.meanSquaredError),
            ...[estimates?.sd, estimates?.meanSe].map((value) => (value === undefined ? "–" : significant(value))),
            count(failed),
          ]),
          note: lab.intervalNote,
        },
        {
          title: "Mean squared error of every coefficient",
          columns: ["", ...rows.map(({ label }) => label)],
          rows: terms.map((label, index) => [
            label,
            ...rowsOf(index).map(({ estimates }) =>
              estimates ? significant(estimates.meanSquaredError.estimate) : "–",
            ),
          ]),
        },
      ],
      paragraph: sentences(answer, note, lab.intervalNote, lab.provenance(report)),
      rCode: () =>
        rLines(
          lab.rDesign(report, { sizes, beta: input.coefficients, term: term + 1 }),
          rTrial,
          `sapply(sizes, function(n) {
  d <- trial(n); eta <- matrix(beta[1] + beta[2] * d$a, 2)
  errors <- replicate(studies, {
    first <- rbinom(n, 1, plogis(eta[1, ]))
    d$y <- c(rbind(first, rbinom(n, 1, plogis(eta[2, ] + beta[4 - first]))))
    fit <- transition(d)
    # glm reports an infinite estimate as one with a huge standard error.
    ifelse(diag(vcov(fit))[term] < 1e4, coef(fit)[term] - beta[term], NA)
  })
  c(n = n, bias = mean(errors, na.rm = TRUE), mse = mean(errors^2, na.rm = TRUE))
})`,
        ),
    };
  },

  guide: {
    reading: [
      "Wald tests and intervals assume that an estimate is normal around the truth. Where it is, the quantile plot follows the diagonal. The two history terms rest on part of the second period only, so they need the most subjects.",
      "When everyone with the same history has the same outcome, that estimate is infinite. The bias and the error are those of the finite estimates, so read them beside that count.",
    ],
    method:
      "The log odds of a success are β₀ + β₁ on treatment A, plus in period 2 either β₂ after a success or β₃ after a failure. Each trial is drawn from this model and fitted by it. Plots use the first 20,000 trials.",
    references: [kurosawa],
  },
});
