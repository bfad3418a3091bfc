// A figure is data until it is drawn. Its numbers come from the core, and are only placed here.
import type { Marked } from "./marks.js";

export type Marks = typeof import("./marks.js");

export interface Axis {
  /** With the unit. */
  label: string;
  log?: boolean;
  domain?: readonly [number, number];
  /** Makes the axis a list of names, placed at 0, 1, 2 and so on: left to right, or top to bottom. */
  categories?: readonly string[];
  /** Ticks only at whole numbers, or none at all where the scale means nothing to a reader, as a density's. */
  ticks?: "whole" | "none";
}

export interface LegendEntry {
  label: string;
  colour: string;
  dash?: string | undefined;
  swatch?: "line" | "area" | "solid" | "dot";
}

/** A vertical line that can be dragged, which types its place into the field `key`. */
export interface Handle {
  key: string;
  value: number;
}

export interface Figure {
  title: string;
  /** What the figure shows, with its main numbers, for those who cannot see it. */
  alt: string;
  /** Of the plotting area, in pixels. */
  height?: number;
  /** A second look or a check of assumptions, which should not push the tables down. */
  afterTables?: boolean;
  x: Axis;
  y: Axis;
  legend?: readonly LegendEntry[];
  handles?: readonly Handle[];
  marks(plot: Marks, width: number): Marked;
}

export const ink = "var(--ink)";
export const muted = "var(--muted)";
export const paper = "var(--paper)";
export const colourOf = (series: number) => `var(--series-${series % 6})`;

/** Lines differ by dash as well as by colour. */
export const dashOf = (series: number) => [undefined, "7 4", "2 3", "10 3 2 3", "4 4", "1 5"][series % 6];

/** The least and greatest finite value, widened by a share of their distance. */
export function extentOf(values: Iterable<number>, padding = 0, log = false): [number, number] {
  let [low, high] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (const value of values) {
    const place = log ? Math.log(value) : value;
    if (Number.isFinite(place)) [low, high] = [Math.min(low, place), Math.max(high, place)];
  }
  if (low > high) [low, high] = [0, 0];
  const margin = high > low ? (high - low) * padding : Math.abs(low) / 10 || 1;
  return log ? [Math.exp(low - margin), Math.exp(high + margin)] : [low - margin, high + margin];
}
