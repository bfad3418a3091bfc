import { InputError } from "../../wasm/api/errors.js";
import { count } from "../words/format.js";

const most = { rows: 5_000_000, columns: 5000, cells: 50_000_000, MB: 200, "MB unpacked": 400 };

export function checkLimit(unit: keyof typeof most, amount: number): void {
  if (amount <= most[unit]) return;
  throw new InputError(
    "source",
    `The table has ${count(Math.ceil(amount))} ${unit}. The limit is ${count(most[unit])}.`,
  );
}

export function checkSize(rows: number, columns: number): void {
  checkLimit("rows", rows);
  checkLimit("columns", columns);
  checkLimit("cells", rows * columns);
}
