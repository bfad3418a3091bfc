// Each calculator's first example against the R code that it offers. Ours also has the curves and tables of the page.
import { formOf } from "../../web/calculators/evaluate.ts";
import { calculators } from "../../web/calculators/index.ts";
import { outcomeOf, stats } from "../support/calculators.mjs";
import { heading, milliseconds, millisecondsInR, report } from "./measure.mjs";

heading("The example's R code", "R");
for (const calculator of calculators.filter(({ id }) => id.match(process.env.CALCULATOR ?? ""))) {
  const { id, examples } = calculator;
  // R takes hours over the simulations' examples, and its bootstrap code draws 200 resamples.
  const studies = id === "simulate-crossover" ? "20" : "200";
  const values = { ...examples[0].values, studies, nullStudies: "", "bootstrap.replicates": "200" };
  const { view, inputs } = await outcomeOf(id, formOf(calculator, values).values);
  const code = view.rCode();
  if (code.includes("cmdstanr")) continue;
  const ours = await milliseconds(() => calculator.compute({ ...inputs, stats, options: {} }, () => {}), 200);
  const setUp = `sink(nullfile()); code <- parse(text = input); run <- function() suppressWarnings(eval(code, new.env()))
    suppressMessages(run())`;
  report(`\`${id}\``, ours, millisecondsInR("run()", code, setUp));
}
