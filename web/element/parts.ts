/** The parts that the `show` attribute can name. "figure-2" or "table-1" names a single one. */
export const parts = {
  examples: "Choice of example",
  answer: "Answer",
  notes: "Notes on the answer",
  figures: "Figures",
  tables: "Tables",
  paragraph: "Paragraph for a paper",
  next: "Links to other calculators",
  code: "R code",
  guide: "How to read this",
  reset: "Reset button",
} as const;

export type Part = keyof typeof parts;

/** `place` counts a figure or table from 0. */
export type Shows = (part: Part, place?: number) => boolean;

const namesIn = (show: string) => show.split(/[\s,]+/).filter(Boolean);

export function showing(show: string | undefined): Shows {
  const names = new Set(namesIn(show ?? Object.keys(parts).join()));
  return (part, place = -1) => names.has(part) || names.has(`${part.slice(0, -1)}-${place + 1}`);
}

export const unknownPart = (show = "") =>
  namesIn(show).find((name) => !Object.hasOwn(parts, name) && !/^(figure|table)-[1-9]\d*$/.test(name));
