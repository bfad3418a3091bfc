// Numbers as people write them. Form fields, typed lists and table columns all read them here.

export type Decimal = "." | ",";

const missingWords = new Set(["", ".", "na", "n/a", "#n/a", "nan"]);

/** Takes trimmed text. */
export const isMissing = (text: string) => text.length <= 4 && missingWords.has(text.toLowerCase());

function grammar(decimal: string, grouping: string): RegExp {
  const thousands = String.raw`[1-9]\d{0,2}([${grouping}'’ \u00a0\u202f\u2009])\d{3}(?:\3\d{3})*`;
  const lakhs = String.raw`[1-9]\d?(?:[${grouping}]\d\d)+[${grouping}]\d{3}`;
  const digits = String.raw`(${thousands}|${lakhs}|\d*)(?:[${decimal}](\d*))?`;
  return new RegExp(String.raw`^([-+−–]?)${digits}(?:[eE]([-+−]?\d+))?(\s?%)?$`);
}

const grammars = { ".": grammar(".", ","), ",": grammar(",", ".") };

/** The number that trimmed text is under one decimal mark, if it is one. */
export function readNumber(text: string, decimal: Decimal): number | undefined {
  const match = grammars[decimal].exec(text);
  if (!match) return undefined;
  const [, sign, whole = "", , fraction = "", exponent = "0", percent] = match;
  if (whole === "" && fraction === "") return undefined;
  // Moving the exponent keeps 7% exactly 0.07, which dividing by 100 would not.
  const power = Number(exponent.replace("−", "-")) - (percent ? 2 : 0);
  return Number(`${sign && sign !== "+" ? "-" : ""}${whole.replace(/\D/g, "")}.${fraction}e${power}`);
}

/** What some cells say about their decimal mark. */
export class DecimalEvidence {
  dot = false;
  comma = false;
  /** The first cell that is a different number under each mark, such as 1,234. */
  doubtful: string | undefined;

  /** Returns the cell's number where only one is possible, NaN where two are, and undefined for text. */
  read(text: string): number | undefined {
    const withDot = readNumber(text, ".");
    const withComma = readNumber(text, ",");
    if (withDot === withComma) return withDot;
    if (withDot !== undefined && withComma !== undefined) {
      if (this.doubtful === undefined || (text.includes(",") && !this.doubtful.includes(","))) this.doubtful = text;
      return Number.NaN;
    }
    if (withDot === undefined) this.comma = true;
    else this.dot = true;
    return withDot ?? withComma;
  }

  /** The mark that these cells prove. */
  get proven(): Decimal | undefined {
    if (this.dot === this.comma) return undefined;
    return this.dot ? "." : ",";
  }

  /** With no comma in sight, 1.234 is a little over one. */
  get presumed(): Decimal | undefined {
    return this.proven ?? (this.comma || this.doubtful?.includes(",") ? undefined : ".");
  }
}

export const bothReadings = (text: string) => `${readNumber(text, ",")} or ${readNumber(text, ".")}`;
