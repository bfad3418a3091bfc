// Posting a message copies its lists in one go. Long ones are copied in turns instead, and the copies handed over.
import { pause } from "./turns.js";

const sliceLength = 250_000;

const isPlain = (value: unknown): value is object =>
  typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;

/** The same data with each long list a copy, whose buffer is added to `handed`. */
export async function parcelled(data: unknown, handed: ArrayBuffer[], depth = 0): Promise<unknown> {
  if (data instanceof Float64Array && data.length > sliceLength) {
    const copy = new Float64Array(data.length);
    for (let from = 0; from < data.length; from += sliceLength) {
      await pause();
      copy.set(data.subarray(from, from + sliceLength), from);
    }
    handed.push(copy.buffer);
    return copy;
  }
  if (!isPlain(data) || depth > 3) return data;
  const entries: [string, unknown][] = [];
  for (const [key, member] of Object.entries(data)) entries.push([key, await parcelled(member, handed, depth + 1)]);
  return Object.fromEntries(entries);
}
