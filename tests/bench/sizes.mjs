// Larger versions of the examples' inputs, and the size at which each call meets its stated limit.
import { seeded } from "../support/random.mjs";

const { normal } = seeded(1);
const dataKeys = /^(x|y|differences|subject|cluster|period[12]?|sequence|draws|location|scale|nu)$/;
const isList = (value) => Array.isArray(value) || ArrayBuffer.isView(value);

/** Repeats a list with a little noise where it is continuous, and with new numbers where it names subjects. */
function repeated(list, key, times) {
  const whole = Array.from(list).every((value) => Number.isInteger(value) && value < 20);
  return Float64Array.from({ length: list.length * times }, (_, i) => {
    const [value, turn] = [list[i % list.length] ?? Number.NaN, Math.floor(i / list.length)];
    if (/subject|cluster/.test(key)) return value + turn * list.length;
    return whole || turn === 0 ? value : value * (1 + 0.03 * Math.abs(normal()));
  });
}

function repeatedRows(part, times, rows) {
  const entry = ([key, value]) => {
    if (isList(value)) return [key, value.length === rows && key !== "labels" ? repeated(value, key, times) : value];
    return [key, typeof value === "object" && value ? repeatedRows(value, times, rows) : value];
  };
  return Object.fromEntries(Object.entries(part).map(entry));
}

const scaled = (counts, times) => counts.map((count) => count * times);
const tally = ({ successes, trials }, times) => ({ successes: successes * times, trials: trials * times });
const ofTrials = [1e9, 10, tally];
const ofN = (limit, usual) => [limit, usual, (_, times) => ({ n: usual * times })];
/** A plan grows with the inverse square of its effect. It aims a little short of the limit, which it must not pass. */
const ofEffect = (limit, usual, key, none = () => 0) => [
  limit,
  1.15 * usual,
  (input, times) => ({ [key]: none(input) + (input[key] - none(input)) / Math.sqrt(times) }),
];
/** The limit on studies bounds only the wait, so at the limit of n there are a hundred. */
const ofStudy = (limit, usual, key = "n") => [
  limit,
  usual,
  (_, times) => ({ [key]: usual * times, ...(times > 10 && { studies: 100, nullStudies: undefined }) }),
];

/** For calls without rows: the limit, the example's size, and the changes that multiply that size. */
const withoutRows = {
  bayesFactorT: ofN(1e9, 9),
  binaryCrossover: [1e9, 29, ({ ab, ba }, times) => ({ ab: scaled(ab, times), ba: scaled(ba, times) })],
  binomialTest: ofTrials,
  binomialNull: ofTrials,
  supportBinomial: ofTrials,
  bayesFactorBinomial: ofTrials,
  betaBinomial: [200_000, 10, (input, times) => ({ ...tally(input, times), future: 10 * times })],
  twoProportions: [1e9, 50, ({ x, y }, times) => ({ x: tally(x, times), y: tally(y, times) })],
  pairedProportions: [1e9, 100, (_, times) => ({ both: 55 * times, onlyX: 13 * times, onlyY: 7 * times })],
  endpoints: [1000, 4, ({ p }, times) => ({ p: Array(times).fill(p).flat(), posterior: undefined })],
  powerT: ofEffect(1e9, 194, "delta"),
  powerBinomial: ofEffect(1e6, 63, "p1", ({ p0 }) => p0),
  powerTwoProportions: ofEffect(50_000, 147, "p1", ({ p2 }) => p2),
  powerMcNemar: ofEffect(100_000, 105, "delta"),
  powerOrdinal: ofEffect(1e9, 280, "oddsRatio", () => 1),
  precisionMean: ofEffect(1e9, 387, "margin"),
  precisionProportion: ofEffect(1e7, 97, "margin"),
  precisionSd: ofEffect(1e9, 70, "mmoe", () => 1),
  priorWorth: ofN(1e9, 8),
  bayesianPower: ofEffect(1e6, 44, "effect", ({ threshold }) => threshold),
  binomialCoverage: [1e6, 10, (_, times) => ({ trials: 10 * times })],
  simulateCoverage: ofStudy(1e7, 50_000),
  simulateTransition: ofStudy(1e6, 40),
  simulatePaired: ofStudy(100_000, 25),
  simulateCrossover: ofStudy(1e6, 40),
  simulateNormalityPretest: ofStudy(5000, 10),
  simulateCarryoverPretest: ofStudy(1e6, 10),
  simulateLooks: ofStudy(1000, 20, "looks"),
};

/** Where a call takes fewer rows than a table may have. */
const rowLimits = [
  [/^bayesPairedOrdinal/, 2000],
  [/^(bayes(One|Two)Sample|predictive|pairedOrdinal|twoGroupOrdinal|ordinal)/, 1e6],
  [/^(crossover|bayesCrossover|carryover|transitionModel|rescale|signedRank|rank|posterior)/, 2e6],
  [/./, 5e6],
];

export function rowsOf(input) {
  const lists = Object.entries(input.conditions?.[0] ?? input).filter(
    ([key, one]) => dataKeys.test(key) && isList(one),
  );
  return lists[0]?.[1].length ?? 0;
}

/** `{ usual, limit, times(k) }`, or nothing for a call whose work has no size. */
export function sizingOf(call, input) {
  const rows = rowsOf(input);
  if (rows > 0) {
    const enlarged = (part, times) => repeatedRows(part, times, rows);
    const times = (k) => (input.conditions ? { conditions: [enlarged(input.conditions[0], k)] } : enlarged(input, k));
    return { usual: rows, limit: rowLimits.find(([calls]) => calls.test(call))[1], times };
  }
  const [limit, usual, changes] = withoutRows[call] ?? [];
  return limit && { usual, limit, times: (k) => ({ ...input, ...changes(input, k) }) };
}
