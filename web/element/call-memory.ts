import type { CallOptions, Stats } from "../../wasm/api/public.js";

/** Comparing longer lists could stall the page. Those from a table are the very same while it is unchanged. */
const longestCompared = 200_000;

function same(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return false;
  if (Array.isArray(a) || a instanceof Float64Array) {
    const other = b as ArrayLike<unknown>;
    if (a.length !== other.length || a.length > longestCompared) return false;
    for (let i = 0; i < a.length; i++) if (!same(a[i], other[i])) return false;
    return true;
  }
  const entries = Object.entries(a);
  return entries.length === Object.keys(b).length && entries.every(([key, value]) => same(value, Reflect.get(b, key)));
}

interface Entry {
  name: string;
  input: unknown;
  result: unknown;
}

/** Keeps the results of the last complete run. Calls are pure, so renaming a group need not sample again. */
export class CallMemory {
  private kept: Entry[] = [];

  /** Calls made through the returned `stats` become the ones remembered when `keep` is called. */
  begin(source: Stats): { stats: Stats; keep(): void } {
    const used: Entry[] = [];
    const remembering = (name: string) => async (input: unknown, options?: CallOptions) => {
      const entry = this.kept.find((old) => old.name === name && same(old.input, input)) ?? {
        name,
        input,
        result: await Reflect.get(source, name)(input, options),
      };
      used.push(entry);
      return entry.result;
    };
    const keep = () => {
      this.kept = used;
    };
    return { stats: new Proxy(source, { get: (_, name) => remembering(String(name)) }), keep };
  }
}
