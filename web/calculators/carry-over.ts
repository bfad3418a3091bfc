// Which values go along when the data or the calculator change.
import type { Values } from "../form/fields.js";
import type { Form } from "../form/read-form.js";
import type { Calculator } from "./calculator.js";

export const keeping = (values: Values, kept: (key: string, text: string) => boolean): Values =>
  Object.fromEntries(Object.entries(values).filter(([key, text]) => kept(key, text)));

/** All but the settings of this calculator's analysis. */
export function dataValues({ sections }: Calculator, { values }: Form): Values {
  const settings = new Set(sections.flatMap(({ fields }) => fields.map(({ key }) => key)));
  return keeping(values, (key) => !settings.has(key));
}

/** The values for a newly loaded table. What the user typed stays; what only came with an example does not. */
export function forNewTable({ examples }: Calculator, values: Values, replacesOwn: boolean): Values {
  const shared = (example: Values) => Object.keys(example).filter((key) => example[key] === values[key]).length;
  const [nearest = {}] = examples.map((example) => example.values).sort((a, b) => shared(b) - shared(a));
  // Settings chosen for the user's own table were meant.
  const isOwn = replacesOwn && values.source === "table" && !values.table;
  const kept = keeping(values, (key, text) => key !== "table" && key !== "layout" && (isOwn || nearest[key] !== text));
  return { ...kept, source: "table" };
}
