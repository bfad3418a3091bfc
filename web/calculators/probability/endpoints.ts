import { defaults, type Input, type Result } from "../../../wasm/api/public.js";
import { FieldError } from "../../form/field-error.js";
import { is } from "../../form/fields.js";
import { extentOf } from "../../plots/figure.js";
import { intervalsFigure } from "../../plots/intervals.js";
import * as words from "../../words/format.js";
import { rAssign, rLines } from "../../words/r-code.js";
import { calculator, type ResultTable } from "../calculator.js";
import { bbr, computedWith } from "../common.js";
import { topics } from "../topics.js";

const { count, counted, listed, pEquals, plain, probability, pValue, range, sentences, significant } = words;

const adjustments = {
  holm: { label: "Holm", by: "by Holm's method", code: 'p.adjust(p, "holm")' },
  bonferroni: { label: "Bonferroni", by: "by Bonferroni's method", code: 'p.adjust(p, "bonferroni")' },
  fixedSequence: { label: "Fixed sequence", by: "for testing in this sequence", code: "cummax(p)" },
  split: { label: "Split α", by: "for the split of α", code: "pmin(1, p * sum(split) / split)" },
};
type Adjustment = keyof typeof adjustments;
const methods = Object.keys(adjustments) as Adjustment[];

interface Local {
  labels: string;
  adjust?: Adjustment;
}

/** A longer list is left to the table. */
const mostNamed = 12;
const mostDrawn = 40;

const linesOf = (text: string) => text.split(/\s*[\n\t]\s*/).filter(Boolean);

const numbers = (list: Input.EndpointsInput["p"]) => Array.from(list ?? [], Number);

function listing(labels: string[], describe: (index: number) => string): string {
  const items = labels.slice(0, mostNamed).map((label, i) => `${label} (${describe(i)})`);
  return listed(labels.length > mostNamed ? [...items, "the rest as in the table"] : items);
}

function hitsTable({
  atLeast,
  atLeastLower = atLeast,
  atLeastUpper = atLeast,
}: Result.Endpoints): ResultTable | undefined {
  const shown = (p = 0) => (p % 1 === 0 ? plain(p) : probability(p));
  return (
    atLeast && {
      title: "Probability of hitting several targets",
      columns: ["At least", "If independent", "However related"],
      rows: Array.from(atLeast, (p, i) => [
        count(i + 1),
        probability(p),
        range({ lower: atLeastLower?.[i] ?? 0, upper: atLeastUpper?.[i] ?? 1 }, shown),
      ]),
      note: "Endpoints are seldom independent. The last column gives the limits that hold whatever their relation.",
    }
  );
}

const trial = {
  labels: "all-cause mortality\nstroke\nmyocardial infarction\nhospitalization",
  p: "0.09 0.01 0.06 0.11",
  posterior: "0.92 0.995 0.96 0.96",
};

export const endpoints = calculator<Input.EndpointsInput, Local>()({
  id: "endpoints",
  title: "Several endpoints",
  summary: "P-values in their planned order, with and without adjustment; the expected targets hit.",
  goal: "analyse",
  topic: topics.results,
  defaults: defaults.endpoints,
  sections: [
    {
      title: "Endpoints, in their planned order",
      fields: [
        { kind: "text", key: "labels", label: "Names, one to a line", lines: 4, local: true },
        { kind: "list", key: "p", label: "P-values", optional: true },
        {
          kind: "list",
          key: "posterior",
          label: "Posterior probabilities of benefit",
          optional: true,
          hint: "Give either list, or both.",
        },
      ],
    },
    {
      title: "Report",
      fields: [
        {
          kind: "choice",
          key: "adjust",
          label: "Adjustment",
          local: true,
          options: [
            ["", "None: each question on its own"],
            ...methods.map((key) => [key, adjustments[key].label] as const),
          ],
        },
        { kind: "list", key: "split", label: "The α allotted to each", when: is("adjust", "split") },
      ],
    },
  ],
  examples: [
    { title: "Four endpoints in priority order", source: bbr("5.12.4"), values: trial },
    {
      title: "Is there any endpoint? Bonferroni",
      source: bbr("5.12.4"),
      values: { ...trial, posterior: "", adjust: "bonferroni" },
    },
    {
      title: "Spending α: 0.04 and 0.01",
      source: `${bbr("5.12.4")} Its split, applied to its first two endpoints.`,
      values: { labels: "all-cause mortality\nstroke", p: "0.09 0.01", adjust: "split", split: "0.04 0.01" },
    },
  ],

  async compute({ stats, input, local }) {
    const result = await stats.endpoints(input);
    const size = (input.p ?? input.posterior ?? []).length;
    const named = linesOf(local.labels);
    if (named.length > 0 && named.length !== size) {
      throw new FieldError("labels", `Needs ${counted(size, "name")}, or none, not ${count(named.length)}.`);
    }
    return { ...result, labels: Array.from({ length: size }, (_, i) => named[i] ?? `endpoint ${i + 1}`) };
  },

  view(result, { input, local: { adjust } }) {
    const { labels, expectedHits } = result;
    const [p, posterior] = [numbers(input.p), numbers(input.posterior)];
    const adjusted = (adjust && result[adjust]) || p;
    const shown = methods.filter((key) => result[key]);
    const inOrder =
      p.length > 0 &&
      `In the planned order, ${adjust ? `adjusted ${adjustments[adjust].by}` : "each on its own"}: ${listing(labels, (i) => pEquals(adjusted[i] ?? 1))}.`;
    const hits =
      expectedHits !== undefined &&
      `The expected number of targets hit is ${significant(expectedHits)} of ${count(labels.length)}.`;
    const benefit =
      hits && `The posterior probabilities of benefit were: ${listing(labels, (i) => plain(posterior[i] ?? 0))}.`;
    const drawn = labels.slice(0, mostDrawn);
    const first = drawn.length < labels.length ? `: the first ${mostDrawn}` : "";
    return {
      answer: sentences(inOrder, hits),
      notes: [
        inOrder &&
          !adjust &&
          "These stand on their own only if the order was fixed in advance and all of them are reported.",
        result.alpha !== undefined && `Read these against the whole α, ${plain(result.alpha)}.`,
      ],
      figures: [
        p.length > 0 &&
          intervalsFigure({
            title: `P-values${first}`,
            alt: inOrder || "",
            x: {
              label: adjust ? "P; each line ends at the adjusted P (log scale)" : "P (log scale)",
              log: true,
              domain: [extentOf([...p, 0.1, 1], 0.1, true)[0], 1],
            },
            rows: drawn.map((label, i) => ({ label, estimate: p[i] ?? 1, lower: p[i] ?? 1, upper: adjusted[i] ?? 1 })),
          }),
        posterior.length > 0 &&
          intervalsFigure({
            title: `Probabilities of benefit${first}`,
            alt: benefit || "",
            x: { label: "Posterior probability", domain: [0, 1] },
            rows: drawn.map((label, i) => ({ label, estimate: posterior[i] ?? 0, lower: 0, upper: posterior[i] ?? 0 })),
          }),
      ],
      tables: [
        p.length > 0 && {
          title: "P-values, as they are and adjusted",
          columns: ["", "P", ...shown.map((key) => adjustments[key].label)],
          rows: labels.map((label, i) => [
            label,
            ...[p, ...shown.map((key) => result[key])].map((list) => pValue(list?.[i] ?? 1)),
          ]),
        },
        hitsTable(result),
      ],
      paragraph: sentences(inOrder, benefit, hits, computedWith),
      rCode: () =>
        rLines(
          inOrder && rAssign("p", p),
          input.split ? rAssign("split", input.split) : false,
          ...shown.map((key) => adjustments[key].code),
          hits && `${rAssign("posterior", posterior)}\nsum(posterior); length(posterior)`,
        ),
    };
  },

  guide: {
    reading: [
      "Separate questions, put in order beforehand and all reported, need no adjustment. Adjust when the claim is that the treatment works on some endpoint, whichever that turns out to be. Choose before you see the results.",
      "An adjusted P is the least α for the whole family at which that endpoint would be rejected. Posterior probabilities are never adjusted, and their sum is the expected number of targets hit.",
    ],
    method:
      "Bonferroni multiplies each P by the number of endpoints. Holm does so for the smallest, by one fewer for the next, and so on. A fixed sequence stops at the first endpoint not rejected. A split divides each P by its share of α. All four hold however the endpoints are related.",
    references: [bbr("5.12.4"), "Holm (1979), Scandinavian Journal of Statistics 6, 65–70."],
  },
});
