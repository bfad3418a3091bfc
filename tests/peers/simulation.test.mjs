// On demand: each simulation's R code gives our numbers within Monte Carlo error. R gets fewer studies, for time.
import assert from "node:assert/strict";
import { test } from "node:test";
import { afterTyping } from "../support/calculators.mjs";
import { valueInR } from "../support/r.mjs";

const stages = ({ size, power }) =>
  ["usual", "fallback", "twoStage", "switched"].flatMap((key) => [size[key].estimate, power[key].estimate]);

/** `ours` lists our values in the order of R's last one. `variance` is at least that of one study's contribution. */
const checks = {
  "simulate-coverage": {
    values: { distribution: "contaminated", outlierMean: "8", n: "15" },
    studies: 10_000,
    ours: (result) => [result.lowerLimitTooHigh, result.upperLimitTooLow],
  },
  "simulate-paired": {
    values: { transform: "exp", nullStudies: "" },
    studies: 800,
    ours: ({ alpha, power }) => Object.keys(alpha).flatMap((key) => [alpha[key], power[key]]),
    variance: (rate, index) => rate * (1 - rate) * (index % 2 ? 8 / 7 : 8),
  },
  "simulate-transition": {
    values: { sizes: "40", term: "3" },
    studies: 3000,
    ours: ([{ terms }]) => [40, terms[3].estimates.bias.estimate, terms[3].estimates.meanSquaredError.estimate],
    variance: () => 1,
  },
  "simulate-crossover": {
    values: { sizes: "60" },
    studies: 150,
    ours: (runs) => [60, ...runs.flatMap((run) => Object.values(run.rejectionRate))],
  },
  "simulate-normality-pretest": { studies: 5000, ours: stages },
  "simulate-carryover-pretest": { values: { carryover: "0.5" }, studies: 5000, ours: stages },
  "simulate-looks": {
    studies: 20_000,
    ours: ({ size, whenStopped }) => [size.estimate, whenStopped.claimed, whenStopped.actual.estimate],
    variance: (rate) => 3 * rate * (1 - rate),
  },
};

const ofRate = (rate) => Math.max(0, rate * (1 - rate));

for (const [id, { values, studies, ours, variance = ofRate }] of Object.entries(checks)) {
  test(`${id}: the R code agrees`, async () => {
    const { view } = await afterTyping(id, { ...values, studies: String(studies) });
    const code = `invisible(capture.output(last <- suppressWarnings({\n${view.rCode()}\n})))\nas.vector(last)`;
    const inR = valueInR(code);
    const precise = ours((await afterTyping(id, { ...values, studies: String(50 * studies) })).result);
    assert.equal(inR.length, precise.length);
    precise.forEach((value, index) => {
      const within = 4 * Math.sqrt(variance(value, index) / studies);
      assert.ok(Math.abs(inR[index] - value) <= within, `R has ${inR}, and we have ${precise}`);
    });
  });
}
