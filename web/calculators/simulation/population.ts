// The population from which a simulation draws its samples: as fields, in words and in R.
import type { Input } from "../../../wasm/api/public.js";
import { type Field, is, onlyWhen } from "../../form/fields.js";
import { percent, plain } from "../../words/format.js";
import { numberField } from "./lab.js";

type Population = Omit<Input.CoverageInput, "n">;

export const populationFields: Field[] = [
  {
    kind: "choice",
    key: "distribution",
    label: "Population",
    options: [
      ["normal", "Normal"],
      ["logNormal", "Log-normal: skewed"],
      ["exponential", "Exponential: skewed"],
      ["studentT", "Student t: heavy tails"],
      ["contaminated", "Normal with outliers"],
    ],
  },
  numberField("sdLog", "SD of the logs", { when: is("distribution", "logNormal") }),
  numberField("df", "Degrees of freedom", { when: is("distribution", "studentT") }),
  ...onlyWhen(is("distribution", "contaminated"), [
    numberField("outlierShare", "Share of outliers"),
    numberField("outlierMean", "Their mean", { hint: "The rest have mean 0." }),
    numberField("outlierSd", "Their SD", { hint: "The rest have SD 1." }),
  ]),
];

/** `draw` is the R source of a function of n. */
export function describePopulation(population: Population): { words: string; draw: string } {
  const { distribution = "normal", sdLog = 0, df = 0, outlierShare = 0, outlierMean = 0, outlierSd = 0 } = population;
  const [words, draw] = {
    normal: ["a normal population", "rnorm(n)"],
    logNormal: [`a log-normal population (SD of the logs ${plain(sdLog)})`, `rlnorm(n, 0, ${sdLog})`],
    exponential: ["an exponential population", "rexp(n)"],
    studentT: [`a Student t population (${plain(df)} degrees of freedom)`, `rt(n, ${df})`],
    contaminated: [
      `a standard normal population with ${percent(outlierShare)} outliers (mean ${plain(outlierMean)}, SD ${plain(outlierSd)})`,
      `ifelse(runif(n) < ${outlierShare}, rnorm(n, ${outlierMean}, ${outlierSd}), rnorm(n))`,
    ],
  }[distribution] as [string, string];
  return { words, draw: `draw <- function(n) ${draw}` };
}
