// Numbers and lists as they appear in sentences and tables.

export interface Limits {
  lower: number;
  upper: number;
}

export type Format = (value: number) => string;

export const superscript = (exponent: number) =>
  String(exponent).replace(/./g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)] ?? "⁻");

const withMinus = (text: string) => (/[1-9∞]/.test(text) ? text.replace("-", "−") : text.replace("-", ""));

/** To so many significant digits, but a whole part is never rounded away. */
export function significant(value: number, digits = 3): string {
  if (!Number.isFinite(value)) return value > 0 ? "∞" : value < 0 ? "−∞" : "undefined";
  if (value === 0) return "0";
  const [mantissa, exponent] = value.toExponential(digits - 1).split("e");
  const power = Number(exponent);
  if (power < -4 || power >= 15) return withMinus(`${mantissa} × 10${superscript(power)}`);
  return withMinus(value.toFixed(Math.max(0, digits - 1 - power)));
}

const trimmed = (value: number, digits: number) =>
  significant(value, digits)
    .replace(/(\.\d*?)0+(?= |$)/, "$1")
    .replace(/\.(?= |$)/, "");

/** A number that the user gave, or one that is exact: no padding and no visible rounding. */
export const plain: Format = (value) => trimmed(value, 12);

/** Degrees of freedom and the like: whole where they are, else to two decimals. */
export const brief: Format = (value) => (Number.isInteger(value) ? count(value) : withMinus(value.toFixed(2)));

/** Not by Intl, whose first use would hold up the first result for longer than the whole analysis. */
export const count: Format = (value) =>
  trimmed(Number(value.toFixed(3)), 15).replace(/^−?\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));

export const counted = (n: number, one: string, many = `${one}s`) => `${count(n)} ${n === 1 ? one : many}`;

/** One format for numbers that belong together, with three significant digits of their uncertainty. */
export function scaledTo(uncertainty: number): Format {
  if (!(uncertainty > 0 && Number.isFinite(uncertainty))) return (value) => significant(value, 4);
  const lastPlace = Math.floor(Math.log10(uncertainty)) - 2;
  return (value) => {
    const digits = Math.floor(Math.log10(Math.abs(value))) - lastPlace + 1;
    const fixed = lastPlace >= -6 && Math.abs(value) < 1e15;
    if (fixed) return withMinus(value.toFixed(Math.max(0, -lastPlace)));
    return significant(value, Math.min(15, Math.max(1, digits || 1)));
  };
}

/** The format for an estimate and its limits. */
export function formatFor({ lower, upper }: Limits, estimate = lower): Format {
  const spans = [upper - lower, 2 * (upper - estimate), 2 * (estimate - lower)];
  return scaledTo(spans.find((span) => span > 0 && Number.isFinite(span)) ?? 0);
}

/** Ratios can span powers of ten, and then each keeps its own three digits. */
export function ratioFormatFor({ lower, upper }: Limits): Format {
  return upper / lower < 5 ? scaledTo(upper - lower) : (value) => significant(value, 3);
}

export const range = (limits: Limits, format = formatFor(limits)) =>
  `${format(limits.lower)} to ${format(limits.upper)}`;

/** A level or share that the user gave: 0.95 is "95%". */
export const percent = (share: number) => `${plain(share * 100)}%`;

/** For a table cell. A P-value is never 0: below the range of doubles, it is bounded. */
export const pValue: Format = (p) => (p < 1e-300 ? "< 10⁻³⁰⁰" : significant(p, 3));

/** For a sentence: "P = 0.0566". */
export const pEquals = (p: number) => `P ${p < 1e-300 ? "" : "= "}${pValue(p)}`;

/** A computed probability, never rounded to certainty. `finest` is the least that the method can tell from 0. */
export function probability(p: number, finest = 1e-4): string {
  if (p < finest) return `< ${plain(finest)}`;
  if (p > 1 - finest) return `> ${plain(1 - finest)}`;
  return significant(p, Math.max(3, Math.ceil(-Math.log10(1 - p)) + 1));
}

export function quoted(text: string): string {
  return `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;
}

export function listed(items: Iterable<string>): string {
  const all = [...items];
  return all.length > 1 ? `${all.slice(0, -1).join(", ")} and ${all.at(-1)}` : all.join();
}

/** Joins the sentences that apply. */
export const sentences = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join(" ");
