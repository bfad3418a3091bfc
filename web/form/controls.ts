// What the author of an embedded calculator lets its reader do with each field.

export interface SliderRange {
  min: number;
  max: number;
  step?: number;
}

export type Control = "free" | "locked" | "hidden" | SliderRange;

/** By field key. "*" covers the fields that are not named. */
export type Controls = Readonly<Record<string, Control>>;

export const controlOf = (controls: Controls | undefined, key: string): Control =>
  controls?.[key] ?? controls?.["*"] ?? "free";

export const isFixed = (control: Control) => control === "locked" || control === "hidden";

export function isControl(control: unknown): control is Control {
  if (typeof control !== "object" || control === null) return ["free", "locked", "hidden"].includes(control as string);
  const { min, max, step = 1 } = control as SliderRange;
  return [min, max, step].every(Number.isFinite) && min < max && step > 0;
}

/** Without a step, a slider has 20 to 200 round ones. */
export const stepOf = ({ min, max, step }: SliderRange) => step ?? 10 ** Math.ceil(Math.log10((max - min) / 200));
