import { type Axis, extentOf } from "./figure.js";

/** Between a value and its position in pixels. */
export interface Scale {
  domain: readonly [number, number];
  apply(value: number): number;
  invert(pixel: number): number;
}

/** The axis's own domain, else one that holds all of `values`. */
export function domainOf({ domain, categories, log }: Axis, values: () => number[]): readonly [number, number] {
  return categories ? [-0.5, categories.length - 0.5] : (domain ?? extentOf(values(), 0, log));
}

export function scaleOf(domain: Scale["domain"], log: boolean | undefined, from: number, to: number): Scale {
  // Halved, so that a span across the whole range of doubles stays finite.
  const [forward, back] = log ? [Math.log, Math.exp] : [(value: number) => value / 2, (half: number) => half * 2];
  const start = forward(domain[0]);
  const span = forward(domain[1]) - start;
  return {
    domain,
    apply: (value) => from + (span === 0 ? 0.5 : (forward(value) - start) / span) * (to - from),
    invert: (pixel) => back(start + ((pixel - from) / (to - from)) * span),
  };
}
