// Numbers as people write them. Form fields, typed lists and table columns all read them here.

export type Decimal = "." | ",";

/** Not in every case: "Na" and "Nan" are labels. */
const missingWords = new Set(["", ".", "NA", "na", "N/A", "n/a", "N/a", "#N/A", "#n/a", "NaN", "nan", "NAN"]);

/** Takes trimmed text. */
export const isMissing = (text: string) => text.length <= 4 && missingWords.has(text);

function grammar(decimal: string, grouping: string): RegExp {
  const thousands = String.raw`[1-9]\d{0,2}([${grouping}'’ \u00a0\u202f\u2009])\d{3}(?:\3\d{3})*`;
  const lakhs = String.raw`[1-9]\d?(?:[${grouping}]\d\d)+[${grouping}]\d{3}`;
  const digits = String.raw`(${thousands}|${lakhs}|\d*)(?:[${decimal}](\d*))?`;
  return new RegExp(String.raw`^([-+−–]?)${digits}(?:[eE]([-+−]?\d+))?(\s?%)?$`);
}

const grammars = { ".": grammar(".", ","), ",": grammar(",", ".") };

/** The number that trimmed text is under one decimal mark, if it is one. */
export function readNumber(text: string, decimal: Decimal): number | undefined {
  const match = grammars[decimal].exec(text.replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC")));
  if (!match) return undefined;
  const [, sign, whole = "", , fraction = "", exponent = "0", percent] = match;
  if (whole === "" && fraction === "") return undefined;
  // Moving the exponent keeps 7% exactly 0.07, which dividing by 100 would not.
  const power = Number(exponent.replace("−", "-")) - (percent ? 2 : 0);
  return Number(`${sign && sign !== "+" ? "-" : ""}${whole.replace(/\D/g, "")}.${fraction}e${power}`);
}

const powersOfTen = Array.from({ length: 16 }, (_, power) => Number(`1e${power}`));

/** What some cells say about their decimal mark. */
export class DecimalEvidence {
  dot = false;
  comma = false;
  /** The first cell that is a different number under each mark, such as 1,234. */
  doubtful: string | undefined;

  /** Returns the cell's number where only one is possible, NaN where two are, and undefined for text. */
  read(text: string): number | undefined {
    return this.readPlain(text) ?? this.readAny(text);
  }

  /** Digits with at most one mark, which is nearly every cell, at a tenth of the grammars' cost. */
  private readPlain(text: string): number | undefined {
    const start = text[0] === "-" ? 1 : 0;
    let digits = 0;
    let markAt = -1;
    for (let i = start; i < text.length; i++) {
      const code = text.charCodeAt(i);
      if (code >= 48 && code <= 57) digits = digits * 10 + code - 48;
      else if (markAt < 0 && i > start && (code === 46 || code === 44)) markAt = i;
      else return undefined;
    }
    if (text.length === start) return undefined;
    const decimals = markAt < 0 ? 0 : text.length - markAt - 1;
    if (markAt >= 0) {
      const isDot = text[markAt] === ".";
      const couldBeThousands = decimals === 3 && markAt - start <= 3 && text[start] !== "0";
      if (couldBeThousands && this.proven !== text[markAt]) return this.doubt(text);
      if (isDot) this.dot = true;
      else this.comma = true;
    }
    // Up to 15 digits both parts are exact, so their quotient is rounded as the text would be.
    if (text.length > 15) return Number(text.replace(",", "."));
    return (start ? -digits : digits) / (powersOfTen[decimals] as number);
  }

  private doubt(text: string): number {
    if (this.doubtful === undefined || (text.includes(",") && !this.doubtful.includes(","))) this.doubtful = text;
    return Number.NaN;
  }

  private readAny(text: string): number | undefined {
    const withDot = readNumber(text, ".");
    const withComma = readNumber(text, ",");
    if (withDot === withComma) return withDot;
    if (withDot !== undefined && withComma !== undefined) return this.doubt(text);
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
