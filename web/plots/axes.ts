// Ticks and their labels, chosen before drawing so that the margins fit them.
import { ticks as evenTicks } from "d3-array";
import { plain } from "../words/format.js";
import type { Axis } from "./figure.js";

export const fontSize = 12;

/** A generous guess, since measuring text would force a layout. */
export const textWidth = (text: string) => text.length * fontSize * 0.58;

export function shortened(text: string, width: number): string {
  const room = Math.max(4, Math.floor(width / textWidth("x")));
  return text.length > room ? `${text.slice(0, room - 1)}…` : text;
}

/** One line, or two where one would not fit. */
export function wrapped(text: string, width: number): string[] {
  if (textWidth(text) <= width) return text ? [text] : [];
  const room = Math.floor(width / textWidth("x"));
  const space = text.lastIndexOf(" ", Math.min(room, Math.max(text.length - room, (text.length + 10) / 2)));
  return space > 0 ? [text.slice(0, space), shortened(text.slice(space + 1), width)] : [shortened(text, width)];
}

function logTicks(low: number, high: number, wanted: number): number[] {
  if (high / low < 4) return evenTicks(low, high, wanted);
  const [first, last] = [Math.floor(Math.log10(low)), Math.ceil(Math.log10(high))];
  const stride = Math.ceil(Math.log10(high / low) / wanted);
  const powers = Array.from({ length: last - first + 1 }, (_, i) => first + i).filter((power) => power % stride === 0);
  const within = (steps: number[]) =>
    powers.flatMap((power) => steps.map((step) => Number(`${step}e${power}`))).filter((at) => at >= low && at <= high);
  return (
    [
      [1, 2, 3, 5],
      [1, 2, 5],
      [1, 3],
    ]
      .map(within)
      .find((found) => found.length <= wanted + 1) ?? within([1])
  );
}

export interface Ticks {
  places: number[];
  label(place: number): string;
}

/** `length` is the axis's, in pixels; labels of a horizontal axis need more room the longer they are. */
export function ticksOf(axis: Axis, [from, to]: readonly [number, number], length: number, horizontal: boolean): Ticks {
  const { categories } = axis;
  if (categories) return { places: categories.map((_, index) => index), label: (place) => categories[place] ?? "" };
  if (axis.ticks === "none") return { places: [], label: plain };
  const [low, high] = [Math.min(from, to), Math.max(from, to)];
  for (let wanted = Math.max(3, Math.round(length / (horizontal ? 85 : 45))); ; wanted--) {
    const all = axis.log ? logTicks(low, high, wanted) : evenTicks(low, high, wanted);
    const places = axis.ticks === "whole" ? all.filter(Number.isInteger) : all;
    const widest = Math.max(0, ...places.map((place) => textWidth(plain(place))));
    if (!horizontal || wanted === 1 || places.length * (widest + 10) <= length) return { places, label: plain };
  }
}
