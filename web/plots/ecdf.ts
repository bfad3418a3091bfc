import { scaledTo } from "../words/format.js";
import type { Box } from "./boxes.js";
import { curvesFigure } from "./curves.js";
import { type Axis, extentOf, type Figure } from "./figure.js";

const domainOf = (boxes: readonly Box[], { log }: Axis) =>
  extentOf(
    boxes.flatMap(({ dots }) => [...dots]),
    0.04,
    log,
  );

export function ecdfFigure(x: Axis, box: Box): Figure {
  const [from, to] = domainOf([box], x);
  const format = scaledTo(to - from);
  return curvesFigure({
    title: "Cumulative distribution",
    alt: `A quarter of the values lie up to ${format(box.q1)}, half up to ${format(box.median)} and three quarters up to ${format(box.q3)}.`,
    height: 160,
    x,
    y: { label: "Share at or below", domain: [0, 1.02] },
    series: [{ curve: { x: [from, ...box.ecdf.x, to], y: [0, ...box.ecdf.y, 1] }, step: true }],
  });
}

/** On this scale normal data lie along a straight line, and groups of equal SD along parallel ones. */
export function normalEcdfFigure(x: Axis, boxes: readonly Box[]): Figure | undefined {
  if (boxes.some(({ normalEcdf }) => normalEcdf.x.length === 0)) return undefined;
  const several = boxes.length > 1;
  return curvesFigure({
    title: several ? "Check: straight if normal, parallel if equally spread" : "Check: straight if normal",
    alt: `The inverse-normal cumulative distribution of ${boxes.map(({ label }) => label).join(" and ")}.`,
    afterTables: true,
    height: 160,
    x: { ...x, domain: domainOf(boxes, x) },
    y: {
      label: "Inverse normal of the share at or below",
      domain: extentOf([-1, 1, ...boxes.flatMap(({ normalEcdf }) => [...normalEcdf.y])], 0.06),
    },
    // The last step runs on to the greatest value, where the inverse normal is infinite.
    series: boxes.map(({ label, ecdf, normalEcdf: { y } }) => ({
      curve: { x: ecdf.x, y: [...y, ...y.slice(-1)] },
      step: true,
      ...(several && { label }),
    })),
  });
}
