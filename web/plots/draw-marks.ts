// Shapes of one colour share a path, so that a figure has few elements however many points it has.
import type { Mark } from "./marks.js";
import type { Scale } from "./scale.js";
import { svgElement, writeText } from "./svg.js";

export interface Frame {
  left: number;
  right: number;
  top: number;
  bottom: number;
  x: Scale;
  y: Scale;
}

/** A path's overlaps do not darken, so see-through shapes are dealt among this many paths. */
const layers = 12;
const farthest = 1e6;

type Pixels = Record<keyof Mark["places"], (index: number) => number>;

function pixelsOf({ places, options: { dx = 0, dy = 0 } }: Mark, frame: Frame): Pixels {
  const along = (values: number[] | undefined, scale: Scale, edge: number, shift: number) => (index: number) => {
    const pixel = values ? scale.apply(values[index] ?? Number.NaN) : edge;
    return Math.abs(pixel) === Number.POSITIVE_INFINITY
      ? Number.NaN
      : Math.round(100 * Math.max(-farthest, Math.min(farthest, pixel + shift))) / 100;
  };
  return {
    x: along(places.x, frame.x, frame.left, dx),
    x1: along(places.x1, frame.x, frame.left, dx),
    x2: along(places.x2, frame.x, frame.right, dx),
    y: along(places.y, frame.y, frame.top, dy),
    y1: along(places.y1, frame.y, frame.bottom, dy),
    y2: along(places.y2, frame.y, frame.top, dy),
  };
}

function outline({ shape, options: { r = 3, symbol } }: Mark, { x, y, x1, x2, y1, y2 }: Pixels, i: number): string {
  if (shape === "link") return `M${x1(i)},${y1(i)}L${x2(i)},${y2(i)}`;
  if (shape === "rect") return `M${x1(i)},${y1(i)}H${x2(i)}V${y2(i)}H${x1(i)}Z`;
  if (symbol) return `M${x(i)},${y(i)}m0,${-r}l${r},${r}l${-r},${r}l${-r},${-r}Z`;
  return `M${x(i)},${y(i)}m${-r},0a${r},${r} 0 1 0 ${2 * r},0a${r},${r} 0 1 0 ${-2 * r},0`;
}

/** A line or an area, broken where a value is missing. */
function trace({ shape, length, options: { curve } }: Mark, { x, y, y1, y2 }: Pixels): string {
  const through = (indexes: number[], height: Pixels["y"], acrossFirst: boolean) =>
    indexes.map((i, step) => {
      if (step === 0) return `${x(i)},${height(i)}`;
      if (!curve || curve === "linear") return `L${x(i)},${height(i)}`;
      if (curve === "step") return `H${(x(i) + x(indexes[step - 1] ?? i)) / 2}V${height(i)}H${x(i)}`;
      return acrossFirst ? `H${x(i)}V${height(i)}` : `V${height(i)}H${x(i)}`;
    });
  const runs: number[][] = [[]];
  for (let i = 0; i < length; i++) {
    if (Number.isNaN(x(i) + y(i) + y1(i) + y2(i))) runs.push([]);
    else runs.at(-1)?.push(i);
  }
  const after = curve === "step-after";
  const pieces = (run: number[]) =>
    shape === "line"
      ? ["M", ...through(run, y, after)]
      : ["M", ...through(run, y2, after), "L", ...through(run.toReversed(), y1, !after), "Z"];
  return runs.flatMap((run) => (run.length > 0 ? pieces(run) : [])).join("");
}

export function drawMark(svg: Element, mark: Mark, frame: Frame): void {
  const { shape, length, fills, strokes, texts, options } = mark;
  if (length === 0) return;
  const pixels = pixelsOf(mark, frame);
  const { left: x, top: y } = frame;
  const [width, height] = [frame.right - x, frame.bottom - y];
  // An inner <svg> clips without needing an id.
  const window = { x, y, width, height, viewBox: `${x} ${y} ${width} ${height}` };
  const group = svgElement(options.clip ? svgElement(svg, "svg", window) : svg, "g", {
    "fill-opacity": options.fillOpacity ?? options.opacity,
    "stroke-opacity": options.strokeOpacity ?? options.opacity,
    "stroke-width": options.strokeWidth,
    "stroke-dasharray": options.strokeDasharray,
    "stroke-linejoin": shape === "line" ? "round" : undefined,
  });
  if (shape === "line" || shape === "area") {
    svgElement(group, "path", { d: trace(mark, pixels), fill: fills[0], stroke: strokes[0] });
    return;
  }
  const seeThrough = (options.fillOpacity ?? options.strokeOpacity ?? options.opacity ?? 1) < 1;
  const paths = new Map<string, { d: string; fill?: string; stroke?: string }>();
  for (let i = 0; i < length; i++) {
    const d = outline(mark, pixels, i);
    if (d.includes("NaN")) continue;
    const [fill, stroke] = [fills[i], strokes[i]];
    if (shape === "text") {
      writeText(group, texts[i] ?? "", pixels.x(i), pixels.y(i) + 4, options.textAnchor ?? "middle", fill ?? "");
      continue;
    }
    const key = `${fill}${stroke}${seeThrough ? i % layers : 0}`;
    const path = paths.get(key) ?? { d: "", fill, stroke };
    path.d += d;
    paths.set(key, path);
  }
  for (const path of paths.values()) svgElement(group, "path", path);
}
