// R source. Users' text enters it only through `rValue` and `rComment`, so it can never become code.
import type { Numbers } from "../../wasm/api/public.js";
import { count } from "./format.js";

type Scalar = number | string | boolean | null;

/** Source that is already R, such as a variable's name. */
export class RSource {
  constructor(readonly text: string) {}
}

export const r = (text: string) => new RSource(text);

export type RValue = Scalar | RSource | Numbers | readonly Scalar[] | { labels: readonly string[]; codes: Numbers };

let mostListed = Number.POSITIVE_INFINITY;

/** The code with its long lists cut short. Writing out a million values would stall the page at each keystroke. */
export function abridged(write: () => string): string {
  mostListed = 1000;
  try {
    return write();
  } finally {
    mostListed = Number.POSITIVE_INFINITY;
  }
}

function scalar(value: Scalar): string {
  if (value === null || Number.isNaN(value)) return "NA";
  if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
  if (typeof value === "number") return String(value).replace("Infinity", "Inf");
  // Escapes outside ASCII read the same in every locale.
  const escaped = value.replace(/["\\]/g, "\\$&");
  return `"${escaped.replace(/[^ -~]/gu, (char) => `\\U{${(char.codePointAt(0) || 32).toString(16)}}`)}"`;
}

/** R's console cuts long lines short, so lists wrap. */
function wrapped(items: string[]): string {
  let length = 0;
  const withBreak = (item: string, index: number) => {
    length += item.length + 2;
    if (index === 0) return item;
    if (length <= 72) return ` ${item}`;
    length = item.length;
    return `\n  ${item}`;
  };
  return items.map(withBreak).join(",");
}

export function rValue(value: RValue): string {
  if (value instanceof RSource) return value.text;
  if (value === null || typeof value !== "object") return scalar(value);
  if ("codes" in value) return `${rValue(value.labels)}[${rValue(value.codes)}]`;
  const list = value as ArrayLike<Scalar>;
  const cut = list.length > mostListed;
  const items = Array.from({ length: cut ? 20 : list.length }, (_, place) => scalar(list[place] as Scalar));
  return `c(${wrapped(cut ? [...items, `<${count(list.length - 20)} more when copied>`] : items)})`;
}

export const rComment = (text: string) => `# ${text.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, " ")}`;

export const rAssign = (name: string, value: RValue, comment?: string) =>
  `${comment ? `${rComment(comment)}\n` : ""}${name} <- ${rValue(value)}`;

/** Named arguments that are undefined are left out. */
export function rCall(name: string, positional: RValue[], named: Record<string, RValue | undefined> = {}): string {
  const given = Object.entries(named).flatMap(([key, value]) =>
    value === undefined ? [] : `${key} = ${rValue(value)}`,
  );
  return `${name}(${wrapped([...positional.map(rValue), ...given])})`;
}

export const rAlternative = (alternative: string) => (alternative === "twoSided" ? "two.sided" : alternative);

/** Joins the lines that apply. */
export const rLines = (...lines: (string | false | undefined)[]) => lines.filter(Boolean).join("\n");
