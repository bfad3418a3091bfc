// Turns a figure into one self-contained SVG element, legend included.
import { fontSize, shortened, textWidth, ticksOf } from "./axes.js";
import { type Axis, type Figure, ink, type LegendEntry, muted } from "./figure.js";
import { heightOf, legendRowHeight, legendRows, marginBottom } from "./layout.js";
import * as marks from "./marks.js";

export interface Drawing {
  svg: SVGSVGElement;
  /** Between a horizontal position in pixels and its value. */
  x: { apply(value: number): number; invert(pixel: number): number; domain: readonly [number, number] };
}

function svgElement(parent: Element, name: string, attributes: Record<string, string | number | undefined>): Element {
  const element = parent.appendChild(document.createElementNS("http://www.w3.org/2000/svg", name));
  for (const [key, value] of Object.entries(attributes))
    if (value !== undefined) element.setAttribute(key, String(value));
  return element;
}

function writeText(svg: Element, text: string, x: number, y: number, anchor: string, fill = ink): void {
  svgElement(svg, "text", { x, y, "text-anchor": anchor, fill }).textContent = text;
}

function drawSwatch(svg: Element, { colour, dash, swatch = "line" }: LegendEntry, x: number, y: number): void {
  const opacity = swatch === "area" ? 0.6 : 1;
  if (swatch === "area" || swatch === "solid")
    svgElement(svg, "rect", { x: x + 4, y: y - 6, width: 16, height: 12, fill: colour, "fill-opacity": opacity });
  else if (swatch === "dot") svgElement(svg, "circle", { cx: x + 14, cy: y, r: 4, fill: colour });
  else svgElement(svg, "path", { d: `M${x},${y}h22`, stroke: colour, "stroke-width": 2, "stroke-dasharray": dash });
}

/** Plot draws the axes' labels in corners and abbreviates ticks, so they are written here. That is also quicker. */
function drawAxes(svg: Element, figure: Figure, frame: Frame, place: { x: Drawing["x"]; y: Drawing["x"] }): void {
  const { left, right, top, bottom } = frame;
  const xTicks = ticksOf(figure.x, place.x.domain, right - left, true);
  const room = (right - left) / xTicks.places.length;
  let path = `M${left},${bottom}H${right}`;
  for (const tick of xTicks.places) {
    const label = figure.x.categories ? shortened(xTicks.label(tick), room) : xTicks.label(tick);
    path += `M${place.x.apply(tick)},${bottom}v5`;
    writeText(svg, label, place.x.apply(tick), bottom + 18, "middle", figure.x.categories ? ink : muted);
  }
  svgElement(svg, "path", { d: path, stroke: "var(--edge)", fill: "none" });
  writeText(svg, shortened(figure.x.label, right), Math.max((left + right) / 2, 0), bottom + 37, "middle");

  const yTicks = ticksOf(figure.y, place.y.domain, bottom - top, false);
  for (const tick of yTicks.places) {
    const label = shortened(yTicks.label(tick), left - 8);
    writeText(svg, label, left - 8, place.y.apply(tick) + 4, "end", figure.y.categories ? ink : muted);
  }
  if (!figure.y.categories) {
    const grid = yTicks.places.map((tick) => `M${left},${place.y.apply(tick)}H${right}`).join("");
    svg.prepend(svgElement(svg, "path", { d: grid, stroke: "var(--rule)", "stroke-width": 0.7 }));
  }
  writeText(svg, shortened(figure.y.label, right), 0, top - 12, "start");
}

interface Frame {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

function scaleOf({ log, domain, categories }: Axis, downwards: boolean) {
  const span = categories && [-0.5, categories.length - 0.5];
  const type = log ? ("log" as const) : ("linear" as const);
  return { type, domain: span && downwards ? span.reverse() : (span ?? domain), axis: null };
}

function leftMargin({ y, height = 220 }: Figure, width: number): number {
  if (y.ticks === "none") return 16;
  // Without a stated domain the ticks are not known yet.
  if (!y.domain && !y.categories) return 56;
  const { places, label } = ticksOf(y, y.domain ?? [0, 1], height, false);
  return Math.min(width * 0.42, Math.max(16, ...places.map((place) => textWidth(label(place)) + 10)));
}

export function draw(figure: Figure, width: number): Drawing {
  const height = heightOf(figure, width);
  const bottom = height - marginBottom;
  const frame = { left: leftMargin(figure, width), right: width - 16, top: bottom - (figure.height ?? 220), bottom };
  const handles = (figure.handles ?? []).filter(({ value }) => Number.isFinite(value));
  const svg = marks.plot({
    width,
    height,
    marginLeft: frame.left,
    marginRight: width - frame.right,
    marginTop: frame.top,
    marginBottom,
    x: scaleOf(figure.x, false),
    y: scaleOf(figure.y, true),
    color: { type: "identity" },
    marks: [
      figure.marks(marks, frame.right - frame.left),
      marks.ruleX(handles, { x: "value", stroke: ink, strokeWidth: 1.5, clip: true }),
      marks.dot(handles, { x: "value", frameAnchor: "top", dy: 6, r: 5, fill: ink, clip: true }),
    ],
  });
  // Plot's own style element would break a strict content security policy, and its labels mean nothing in an image.
  svg.querySelector("style")?.remove();
  for (const labelled of svg.querySelectorAll("[aria-label]")) labelled.removeAttribute("aria-label");
  svg.setAttribute("font-size", String(fontSize));
  svg.setAttribute("font-family", "system-ui, Helvetica, Arial, sans-serif");
  svg.setAttribute("aria-hidden", "true");

  const place = { x: svg.scale("x") as unknown as Drawing["x"], y: svg.scale("y") as unknown as Drawing["x"] };
  drawAxes(svg, figure, frame, place);
  legendRows(figure, width).forEach((row, index) => {
    for (const { entry, x } of row) {
      const y = index * legendRowHeight + 14;
      drawSwatch(svg, entry, x, y);
      writeText(svg, shortened(entry.label, width - x - 28), x + 28, y + 4, "start");
    }
  });
  return { svg: svg as unknown as SVGSVGElement, x: place.x };
}
