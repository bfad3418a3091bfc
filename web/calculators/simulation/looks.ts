import { defaults, type Input, type Result } from "../../../wasm/api/public.js";
import { curvesFigure } from "../../plots/curves.js";
import { colourOf, type Figure, muted } from "../../plots/figure.js";
import { count, counted, plain, sentences } from "../../words/format.js";
import { rLines } from "../../words/r-code.js";
import { calculator } from "../calculator.js";
import { bbr } from "../common.js";
import { topics } from "../topics.js";
import * as lab from "./lab.js";

const lookAxis = { label: "Look", ticks: "whole" } as const;

function pathsFigure(paths: Float64Array[], at: number[], alpha: number): Figure {
  const crosses = (path: Float64Array) => path.some((p) => p < alpha);
  return curvesFigure({
    title: `The P-values of the first ${count(paths.length)} studies with no effect`,
    alt: `${paths.filter(crosses).length} of them fall below ${plain(alpha)} at some look.`,
    x: lookAxis,
    y: { label: `P, in colour if ever below ${plain(alpha)}`, log: true, domain: [alpha / 50, 1] },
    series: paths.map((y) => ({
      curve: { x: at, y },
      dash: "",
      ...(crosses(y) ? { colour: colourOf(0) } : { colour: muted, thin: true }),
    })),
    horizontals: [alpha],
  });
}

function calibrationFigure(tenths: Result.Calibration[]): Figure {
  const points = tenths.map(({ claimed, actual }) => ({ claimed, ...actual }));
  return {
    title: "Calibration of the final posterior probability",
    alt: points.map((point) => `Claimed ${point.claimed.toFixed(2)}: true in ${lab.rate(point)}.`).join(" "),
    x: { label: "Posterior probability that the mean is above 0", domain: [0, 1] },
    y: { label: "Share in which it truly is", domain: [0, 1] },
    legend: [{ label: "Perfect calibration", colour: muted, dash: "3 3" }],
    marks: (plot) => [
      plot.line([0, 1], { x: Number, y: Number, stroke: muted, strokeDasharray: "3 3" }),
      plot.ruleX(points, { x: "claimed", y1: "lower", y2: "upper", stroke: colourOf(0), strokeWidth: 2 }),
      plot.dot(points, { x: "claimed", y: "estimate", r: 4, fill: colourOf(0) }),
    ],
  };
}

export const simulateLooks = calculator<Input.LooksInput>()({
  id: "simulate-looks",
  title: "Looking at the data again and again",
  summary: "Repeated looks inflate a P-value's false positives, while a posterior probability keeps its meaning.",
  goal: "learn",
  topic: topics.tests,
  defaults: defaults.simulateLooks,
  sampled: true,
  sections: [
    {
      title: "Each study",
      fields: [lab.numberField("looks", "Looks"), lab.numberField("perLook", "New values at each"), lab.alphaField],
    },
    {
      title: "The Bayesian",
      fields: [
        lab.numberField("priorSd", "Prior SD of the mean", { hint: "In SDs of the values." }),
        lab.numberField("trueSd", "SD of the true means", { optional: true, placeholder: "As the prior" }),
        { kind: "number", key: "threshold", label: "Stop when the probability of a mean above 0 reaches" },
      ],
    },
    lab.simulationSection(),
  ],
  examples: [
    { title: "20 looks", source: bbr("5.3"), values: { looks: "20", studies: "50000" } },
    { title: "Fully sequential: 250 looks", source: bbr("5.12.5"), values: { looks: "250", perLook: "2" } },
    {
      title: "A prior that is too hopeful",
      source: "Calibration holds only as far as the prior describes the true effects.",
      values: { looks: "20", priorSd: "1", trueSd: "0.05", studies: "50000" },
    },
  ],

  compute: (run, show: (early: Result.Looks) => void) => lab.streamed(run.stats.simulateLooks, run, show),

  view(result, { input: { looks, perLook = 0, alpha = 0, priorSd = 0, trueSd, threshold = 0 } }) {
    const { size, whenStopped } = result;
    const at = result.sizeByLook.map((_, index) => index + 1);
    const claimed = whenStopped && lab.rate({ ...whenStopped.actual, estimate: whenStopped.claimed });
    const answer = sentences(
      `${lab.inStudies(result)} with no effect and ${counted(looks, "look")}, the share in which P ever fell below ${plain(alpha)} was ${lab.withNamedInterval(size)}.`,
      whenStopped
        ? `Where effects varied, the studies that a Bayesian stopped claimed on average a probability of ${claimed} that the mean is above 0. The share of them with such a mean was ${lab.withInterval(whenStopped.actual)}.`
        : "Where effects varied, the Bayesian stopped none of them.",
    );
    const rates = {
      "No effect: P below α at any look": size,
      "No effect: P below α at the last look": result.sizeAtLastLook,
      "No effect: the Bayesian stops": result.stoppedUnderNull,
      "Varying effects: the Bayesian stops": result.stopped,
      "Of those, the mean is above 0": whenStopped?.actual,
    };
    return {
      answer,
      figures: [
        looks > 1 && pathsFigure(result.firstPaths, at, alpha),
        looks > 1 &&
          lab.rateCurvesFigure({
            title: "False positives grow with every look",
            x: lookAxis,
            y: { label: "Share with P below α so far" },
            at,
            series: [[undefined, result.sizeByLook]],
            nominal: alpha,
          }),
        calibrationFigure(result.calibration),
      ],
      tables: [
        {
          title: "Shares of the studies",
          columns: ["", "Simulated"],
          rows: Object.entries(rates).map(([label, share]) => [label, lab.withInterval(share)]),
          note: lab.intervalNote,
        },
      ],
      paragraph: sentences(
        answer,
        `Each look added ${count(perLook)} normal values with an SD of 1. The prior was normal with mean 0 and SD ${plain(priorSd)}, the true means had an SD of ${plain(trueSd ?? priorSd)}, and a study stopped at a probability of ${plain(threshold)}.`,
        lab.provenance(result),
      ),
      rCode: () =>
        rLines(
          lab.rDesign(result, { looks, perLook, alpha, priorSd, trueSd: trueSd ?? priorSd, threshold }),
          `n <- perLook * seq_len(looks)
runs <- replicate(studies, {
  x <- rnorm(max(n)); m <- cumsum(x)[n] / n
  t <- m / sqrt((cumsum(x^2)[n] / n - m^2) / (n - 1))
  mu <- rnorm(1, 0, trueSd)
  posterior <- pnorm(n * (mu + m) / sqrt(n + 1 / priorSd^2))
  claim <- posterior[posterior >= threshold][1]
  c(size = any(2 * pt(-abs(t), n - 1) < alpha), claimed = claim, actual = if (is.na(claim)) NA else mu > 0)
})
rowMeans(runs, na.rm = TRUE)`,
        ),
    };
  },

  guide: {
    reading: [
      "Each look gives noise another chance to look extreme, so the chance of ever seeing P below α keeps growing when there is no effect.",
      "A posterior probability answers another question: given these data, is the mean above 0? Among studies that stop with a probability of 0.97, the mean is above 0 in 97%, however often you looked. That holds if the prior describes the true effects. It does not limit how often a Bayesian stops when the mean is exactly 0, which the table also shows.",
    ],
    method:
      "Values are normal with an SD of 1. The P-value is that of the two-sided one-sample t-test. The posterior comes from a normal prior centred on 0, with the SD of the values known. Studies that never stop end at the last look.",
    references: [bbr("5.3"), bbr("5.12.5")],
  },
});
