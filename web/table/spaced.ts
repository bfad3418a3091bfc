// Columns lined up with spaces.
import { InputError } from "../../wasm/api/errors.js";

interface Word {
  text: string;
  from: number;
  to: number;
}

const everyWord = /"([^"]*)"(?!\S)|\S+/g;
/** Only two spaces or more end a cell. */
const everyPhrase = /"([^"]*)"(?!\S)|\S+(?: \S+)*/g;

export const wordsOf = (line: string, pattern = everyWord): Word[] =>
  Array.from(line.matchAll(pattern), (match) => ({
    text: match[1] ?? match[0],
    from: match.index,
    to: match.index + match[0].length,
  }));

/** Takes the first lines, and returns what splits a line into cells. */
export function spacedSplitter(start: string[]): (line: string, rowNumber: number) => string[] {
  const lines = start.filter((line) => line.trim());
  const lower = lines.slice(lines.length >> 1);
  const widest = (pattern: RegExp) => Math.max(...lower.map((line) => wordsOf(line, pattern).length));
  const fitting = (pattern: RegExp) => {
    const width = widest(pattern);
    const rows = lines.map((line) => wordsOf(line, pattern)).filter((row) => row.length === width);
    const spans = Array.from({ length: width }, (_, column) => ({
      from: Math.min(...rows.map((row) => row[column]?.from ?? 0)),
      to: Math.max(...rows.map((row) => row[column]?.to ?? 0)),
    }));
    const linedUp = spans.every(({ from }, column) => from > (spans[column - 1]?.to ?? -1));
    return { pattern, width, spans, linedUp, fit: rows.length + Number(linedUp) / 2 };
  };
  const [words, phrases] = [fitting(everyWord), fitting(everyPhrase)];
  const isPadded = lower.some((line) => /^ |\S {2}/.test(line));
  const { pattern, width, spans, linedUp } = isPadded && phrases.width > 1 && phrases.fit > words.fit ? phrases : words;

  return (line, rowNumber) => {
    const found = wordsOf(line, pattern);
    const texts = found.map(({ text }) => text);
    if (found.length >= width || !texts.some((text) => /^[-−]?[\d.,]+$/.test(text))) return texts;
    // A row with a gap: only its place on the line can say which column a value is in.
    const places = found.map(({ from, to }) => spans.findIndex((span) => from < span.to && to > span.from));
    if (linedUp && isPadded && new Set([-1, ...places]).size > places.length) {
      return spans.map((_, column) => texts[places.indexOf(column)] ?? "");
    }
    const advice = "With spaces between columns, a gap cannot be placed: write NA in it.";
    throw new InputError("source", `Row ${rowNumber} has ${found.length} of ${width} cells. ${advice}`);
  };
}
