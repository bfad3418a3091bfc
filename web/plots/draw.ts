// Turns a figure into one self-contained SVG element, legend included.
import { fontSize, shortened, textWidth, ticksOf, wrapped } from "./axes.js";
import { drawMark, type Frame } from "./draw-marks.js";
import { type Figure, type Handle, ink, type LegendEntry, muted } from "./figure.js";
import { heightOf, legendRowHeight, legendRows, lineHeight, marginBottom } from "./layout.js";
import * as marks from "./marks.js";
import { domainOf, type Scale, scaleOf } from "./scale.js";
import { svgElement, writeText } from "./svg.js";

export interface Drawing {
  svg: SVGSVGElement;
  x: Scale;
}

function drawSwatch(svg: Element, { colour, dash, swatch = "line" }: LegendEntry, x: number, y: number): void {
  const opacity = swatch === "area" ? 0.6 : 1;
  if (swatch === "area" || swatch === "solid")
    svgElement(svg, "rect", { x: x + 4, y: y - 6, width: 16, height: 12, fill: colour, "fill-opacity": opacity });
  else if (swatch === "dot") svgElement(svg, "circle", { cx: x + 14, cy: y, r: 4, fill: colour });
  else svgElement(svg, "path", { d: `M${x},${y}h22`, stroke: colour, "stroke-width": 2, "stroke-dasharray": dash });
}

function drawAxes(svg: Element, figure: Figure, frame: Frame, width: number): void {
  const { left, right, top, bottom } = frame;
  const xTicks = ticksOf(figure.x, frame.x.domain, right - left, true);
  const room = (right - left) / xTicks.places.length;
  let path = `M${left},${bottom}H${right}`;
  for (const tick of xTicks.places) {
    const label = figure.x.categories ? shortened(xTicks.label(tick), room) : xTicks.label(tick);
    path += `M${frame.x.apply(tick)},${bottom}v5`;
    writeText(svg, label, frame.x.apply(tick), bottom + 18, "middle", figure.x.categories ? ink : muted);
  }
  svgElement(svg, "path", { d: path, stroke: "var(--edge)", fill: "none" });
  for (const [index, line] of wrapped(figure.x.label, width).entries()) {
    const middle = Math.min((left + right) / 2, width - textWidth(line) / 2);
    writeText(svg, line, middle, bottom + 37 + index * lineHeight, "middle", ink);
  }

  const yTicks = ticksOf(figure.y, frame.y.domain, bottom - top, false);
  const mayWrap = figure.y.categories && (bottom - top) / yTicks.places.length >= 2 * fontSize + 4;
  for (const tick of yTicks.places) {
    const lines = mayWrap ? wrapped(yTicks.label(tick), left - 8) : [shortened(yTicks.label(tick), left - 8)];
    for (const [index, line] of lines.entries()) {
      const y = frame.y.apply(tick) + 4 + (index - (lines.length - 1) / 2) * (fontSize + 1);
      writeText(svg, line, left - 8, y, "end", figure.y.categories ? ink : muted);
    }
  }
  if (!figure.y.categories) {
    const grid = yTicks.places.map((tick) => `M${left},${frame.y.apply(tick)}H${right}`).join("");
    svg.prepend(svgElement(svg, "path", { d: grid, stroke: "var(--rule)", "stroke-width": 0.7 }));
  }
  for (const [index, line] of wrapped(figure.y.label, width).reverse().entries()) {
    writeText(svg, line, 0, top - 12 - index * lineHeight, "start", ink);
  }
}

function leftMargin({ y, height = 220 }: Figure, domain: Scale["domain"], width: number): number {
  const { places, label } = ticksOf(y, domain, height, false);
  return Math.min(width * 0.42, Math.max(16, ...places.map((place) => textWidth(label(place)) + 10)));
}

const flattened = (marked: marks.Marked): marks.Mark[] =>
  marked ? ("shape" in marked ? [marked] : marked.flatMap(flattened)) : [];

/** Only the handles that are `movable` get a knob. */
export function draw(figure: Figure, width: number, movable: Handle[] = []): Drawing {
  const height = heightOf(figure, width);
  const [right, bottom] = [width - 16, height - marginBottom(figure, width)];
  const top = bottom - (figure.height ?? 220);
  const valuesOn = (axis: "x" | "y") => () =>
    flattened(figure.marks(marks, width)).flatMap(({ places }) =>
      Object.entries(places).flatMap(([place, values]) => (place.startsWith(axis) ? values : [])),
    );
  const upright = domainOf(figure.y, valuesOn("y"));
  const left = leftMargin(figure, upright, width);
  const x = scaleOf(domainOf(figure.x, valuesOn("x")), figure.x.log, left, right);
  const y = figure.y.categories ? scaleOf(upright, false, top, bottom) : scaleOf(upright, figure.y.log, bottom, top);
  const frame = { left, right, top, bottom, x, y };
  const svg = svgElement(undefined, "svg", {
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    "font-size": fontSize,
    "font-family": "system-ui, Helvetica, Arial, sans-serif",
    "aria-hidden": "true",
  });
  const { handles = [] } = figure;
  const isInView = ({ value }: Handle) => value >= x.domain[0] && value <= x.domain[1];
  const all = [
    figure.marks(marks, right - left),
    marks.ruleX(handles, { x: "value", stroke: ink, strokeWidth: 1.5, clip: true }),
    marks.dot(movable.filter(isInView), { x: "value", dy: 6, r: 5, fill: ink }),
  ];
  for (const mark of flattened(all)) drawMark(svg, mark, frame);
  drawAxes(svg, figure, frame, width);
  legendRows(figure, width).forEach((row, index) => {
    for (const { entry, x: from } of row) {
      const middle = index * legendRowHeight + 14;
      drawSwatch(svg, entry, from, middle);
      writeText(svg, shortened(entry.label, width - from - 28), from + 28, middle + 4, "start", ink);
    }
  });
  return { svg: svg as SVGSVGElement, x };
}
