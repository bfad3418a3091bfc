import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { filesIn, root } from "./shell.mjs";

/** The calculators' ids, by the folder of their subject. Read from the source, which Node cannot import. */
export function calculatorIds() {
  /** @param {string} file */
  const idIn = (file) => /^ {2}id: "(.*)",$/m.exec(readFileSync(join(root, file), "utf8"))?.[1] ?? [];
  const indexes = filesIn("web/calculators", /\.ts$/).filter((file) => /^web\/calculators\/\w+\/index\.ts$/.test(file));
  return Object.fromEntries(
    indexes.map((index) => [basename(dirname(index)), filesIn(dirname(index), /\.ts$/).flatMap(idIn)]),
  );
}
