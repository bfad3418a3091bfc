// The P-value function, likelihood and Bayes factor of a t-test.
import type { Input, Stats } from "../../../wasm/api/public.js";
import type { Section } from "../../form/fields.js";
import { plain } from "../../words/format.js";
import { r, rCall, rComment, rLines } from "../../words/r-code.js";
import { type ThreeWays, threeWays } from "../three-ways.js";
import { reported, type TTest } from "./t-test.js";

export interface Local {
  scale: number;
}

export interface TEvidence extends ThreeWays {
  given: Input.BayesFactorTInput & Local;
}

export const bayesFactorSection: Section = {
  title: "Bayes factor",
  folded: true,
  fields: [
    {
      kind: "number",
      key: "scale",
      label: "Prior scale for Cohen's d",
      hint: "Half of the prior lies within this many SDs of the null value.",
      initial: "0.707",
      local: true,
      slider: { min: 0.1, max: 2, step: 0.001 },
    },
  ],
};

/** `given` holds the statistic and sizes for the Bayes factor, which for two groups is the pooled statistic. */
export async function evidenceOf(stats: Stats, test: TTest, given: TEvidence["given"]): Promise<TEvidence> {
  const { estimate, se, df, mu, alternative } = test;
  return {
    support: await stats.supportT({ estimate, se, df, mu, alternative, log: Boolean(test.ratio) }),
    factor: await stats.bayesFactorT({ ...given, alternative }),
    given,
  };
}

export function evidenceViews(test: TTest, evidence: TEvidence, label: string) {
  const { format, nullValue } = reported(test);
  const { scale, n2 } = evidence.given;
  return threeWays(evidence, {
    x: { label, log: Boolean(test.ratio) },
    format,
    test,
    nullValue: { key: test.ratio ? "nullRatio" : "mu", value: nullValue },
    prior: {
      width: scale,
      label: "Scale of the prior for Cohen's d",
      words: `${n2 ? "assumes equal variances, and " : ""}has a Cauchy prior of scale ${plain(scale)} for Cohen's d`,
    },
  });
}

const sides = { twoSided: undefined, greater: [0, Infinity], less: [-Infinity, 0] };

/** Follows the code that assigns `test`. */
export const evidenceCode = ({ alternative, ratio }: TTest, { given }: TEvidence) =>
  rLines(
    rComment("The 1/8 and 1/32 support intervals, and the Bayes factor"),
    "df <- test$parameter; reach <- sqrt(df * (c(8, 32)^(2 / (df + 1)) - 1))",
    `${ratio ? "exp" : ""}(test$null.value + test$stderr * (test$statistic + outer(reach, c(-1, 1))))`,
    rCall("BayesFactor::ttest.tstat", [given.n2 ? given.t : r("unname(test$statistic)"), given.n], {
      n2: given.n2 ?? undefined,
      rscale: given.scale,
      nullInterval: sides[alternative],
      simple: true,
    }),
  );
