import { InputError } from "../../wasm/api/errors.js";
import type { Values } from "./fields.js";

/** A button beside an error that settles it by changing these values. */
export interface Remedy {
  label: string;
  values: Values;
  /** Text to read as a table. */
  cells?: string;
}

export class FieldError extends InputError {
  constructor(
    field: string,
    reason: string,
    readonly remedies: readonly Remedy[] = [],
  ) {
    super(field, reason);
  }
}
