/** Bad input. `field` is the path of the input at fault, such as "level", "x.sd" or "y[3]". */
export class InputError extends Error {
  override name = "InputError";

  constructor(
    readonly field: string,
    /** The message without the field's name, to show beside the field. */
    readonly reason: string,
  ) {
    super(field ? `${field}: ${reason}` : reason);
  }
}
