// A figure's size, known before it is drawn so that its space can be kept.
import { textWidth, wrapped } from "./axes.js";
import type { Figure, LegendEntry } from "./figure.js";

export const legendRowHeight = 20;
export const lineHeight = 16;

export const marginBottom = ({ x }: Figure, width: number) => 28 + wrapped(x.label, width).length * lineHeight;

export function legendRows({ legend = [] }: Figure, width: number): { entry: LegendEntry; x: number }[][] {
  const rows: { entry: LegendEntry; x: number }[][] = [];
  let x = Number.POSITIVE_INFINITY;
  for (const entry of legend) {
    const needed = textWidth(entry.label) + 28;
    if (x + needed > width) {
      rows.push([]);
      x = 0;
    }
    rows.at(-1)?.push({ entry, x });
    x += needed + 12;
  }
  return rows;
}

export function heightOf(figure: Figure, width: number): number {
  const above =
    legendRows(figure, width).length * legendRowHeight +
    (figure.y.label ? 16 + wrapped(figure.y.label, width).length * lineHeight : 12);
  return above + (figure.height ?? 220) + marginBottom(figure, width);
}
