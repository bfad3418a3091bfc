// The shapes that figures are made of. Each takes rows of data and says which of their values go where.

/** A constant, a row's key, a list beside the rows, or a function of the row. */
export type Channel<Row> = number | string | ArrayLike<number> | ((row: Row, index: number) => number | undefined);

/** A CSS colour, a row's key, or a function of the row. */
type Paint<Row> = string | ((row: Row, index: number) => string);

interface Style<Row> {
  fill?: Paint<Row>;
  stroke?: Paint<Row>;
  fillOpacity?: number;
  strokeOpacity?: number;
  opacity?: number;
  strokeWidth?: number;
  strokeDasharray?: string | undefined;
  /** Cuts off what lies outside the axes. */
  clip?: boolean;
}

type Place = "x" | "x1" | "x2" | "y" | "y1" | "y2";

/** Without `x` and `y`, rows are [x, y]. A missing end of a rule or a rectangle is the edge of the frame. */
export interface Options<Row> extends Style<Row>, Partial<Record<Place, Channel<Row>>> {
  /** A dot's radius, and a shift, in pixels. */
  r?: number;
  dx?: number;
  dy?: number;
  symbol?: "diamond";
  curve?: "linear" | "step" | "step-before" | "step-after";
  text?: string | ((row: Row, index: number) => string);
  textAnchor?: "start" | "middle" | "end";
}

export type Shape = "dot" | "line" | "area" | "rect" | "link" | "text";

export interface Mark {
  shape: Shape;
  length: number;
  /** On the axes' scales. */
  places: Partial<Record<Place, number[]>>;
  fills: string[];
  strokes: string[];
  texts: string[];
  options: Omit<Options<never>, Place | "fill" | "stroke" | "text">;
}

export type Marked = Mark | false | undefined | readonly Marked[];

function column<Row, T>(rows: Row[], channel: Channel<Row> | Paint<Row>): T[] {
  if (typeof channel === "function") return rows.map(channel as (row: Row, index: number) => T);
  if (typeof channel === "string") return rows.map((row) => (row as Record<string, T>)[channel] as T);
  return rows.map((_, index) => (typeof channel === "number" ? channel : channel[index]) as T);
}

const paints = <Row>(rows: Row[], paint: Paint<Row> = "none") =>
  typeof paint === "string" && /^none$|[(#]/.test(paint) ? rows.map(() => paint) : column<Row, string>(rows, paint);

const markOf =
  (shape: Shape, complete: <Row>(options: Options<Row>) => Options<Row>) =>
  <Row>(data: Iterable<Row>, given: Options<NoInfer<Row>>): Mark => {
    const rows = [...data];
    const options = complete(given);
    const placed = (["x", "x1", "x2", "y", "y1", "y2"] as const).flatMap((place) => {
      const channel = options[place];
      return channel === undefined ? [] : [[place, column(rows, channel)]];
    });
    return {
      shape,
      length: rows.length,
      places: Object.fromEntries(placed),
      fills: paints(rows, options.fill),
      strokes: paints(rows, options.stroke),
      texts: options.text ? column(rows, options.text) : [],
      options,
    };
  };

const asPairs = <Row>(options: Options<Row>) =>
  options.x === undefined && options.y === undefined ? { ...options, x: "0", y: "1" } : options;

/** Without `y`, it stands at the top of the frame. */
export const dot = markOf("dot", (options) => ({ strokeWidth: 1.5, ...asPairs(options) }));
export const line = markOf("line", (options) => ({ strokeWidth: 1.5, ...asPairs(options) }));
export const text = markOf("text", asPairs);
/** Between `y1` and `y2`, along `x`. */
export const areaY = markOf("area", (options) => options);
export const rect = markOf("rect", (options) => options);
/** From (`x1`, `y1`) to (`x2`, `y2`). */
export const link = markOf("link", (options) => options);
/** Upright at `x`, which by default is the row itself. */
export const ruleX = markOf("link", ({ x = Number, ...options }) => ({ ...options, x1: x, x2: x }));
export const ruleY = markOf("link", ({ y = Number, ...options }) => ({ ...options, y1: y, y2: y }));
