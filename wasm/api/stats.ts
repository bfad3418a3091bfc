import { type Outcome, type Request, startEngine } from "./engine.js";
import { InputError } from "./errors.js";
import { type Calls, paces } from "./generated/calls.js";
import { type CallOptions, runJob } from "./job.js";
import { parcelled } from "./parcel.js";
import { Pool, type Spawn } from "./pool.js";
import { pause } from "./turns.js";

export interface LoadOptions {
  /** How many workers long jobs may use: by default one for each core, up to 8. With 0, all runs on the calling thread. */
  workers?: number;
}

export type CallName = keyof Calls;
export type InputOf<Name extends CallName> = Calls[Name]["input"];
export type ResultOf<Name extends CallName> = Calls[Name]["result"];

export type Stats = {
  [Name in CallName]: (input: InputOf<Name>, options?: CallOptions<ResultOf<Name>>) => Promise<ResultOf<Name>>;
} & {
  /** The size of the module's memory on the calling thread. */
  memoryBytes(): number;
};

export interface Platform {
  compile(): Promise<WebAssembly.Module>;
  spawn: Spawn;
  cores: number;
}

const mostWorkers = 64;
/** Sorting more values than this can take longer than a frame, and so can a run of calls on more than a few. */
const mostValuesOnCallingThread = 50_000;
const fewValues = 500;
const frameMs = 16;

function valuesIn(input: unknown, depth = 0): number {
  if (typeof input !== "object" || input === null || depth > 3) return 0;
  if ("length" in input) return Number(input.length);
  return Object.values(input).reduce((sum: number, member) => sum + valuesIn(member, depth + 1), 0);
}

function unwrap(outcome: Outcome): unknown {
  if ("value" in outcome) return outcome.value;
  throw new InputError(outcome.field, outcome.message);
}

/** Runs requests one at a time on this thread, letting events through about once a frame. */
function takingTurns(perform: (request: Request) => Outcome) {
  let previous: Promise<unknown> = Promise.resolve();
  return (request: Request, signal?: AbortSignal): Promise<Outcome> => {
    const turn = previous.then(pause).then(() => {
      signal?.throwIfAborted();
      return perform(request);
    });
    previous = turn.catch(() => undefined);
    return turn;
  };
}

export async function loadOn(platform: Platform, options: LoadOptions = {}): Promise<Stats> {
  const { workers = Math.min(platform.cores, 8) } = options;
  if (!Number.isInteger(workers) || workers < 0 || workers > mostWorkers) {
    throw new InputError("workers", `Must be a whole number from 0 to ${mostWorkers}, not ${workers}.`);
  }
  const module = await platform.compile();
  const engine = await startEngine(module);
  const pool = new Pool(workers, module, platform.spawn, takingTurns(engine.perform));

  const bind = (call: string, pace: string) => {
    /** Whether the last such call was far too slow for this thread. The next is much like it, and so goes straight to a worker. */
    let wasSlow = false;
    /** The first such call is also compiled. */
    let allowedMs = 2.5 * frameMs;
    return async function analysis(input: unknown, callOptions: CallOptions = {}) {
      callOptions.signal?.throwIfAborted();
      const values = valuesIn(input);
      const isLarge = values > mostValuesOnCallingThread;
      const onPool = async (request: Request) => {
        const handed: ArrayBuffer[] = [];
        const sent = isLarge && pool.hasWorkers ? ((await parcelled(request, handed)) as Request) : request;
        return unwrap(await pool.perform(sent, callOptions.signal, handed));
      };
      if (pace === "job") return runJob({ call, input, perform: onPool, width: pool.width }, callOptions);
      const request: Request = { step: "run", call, input, attempt: 0, index: 0 };
      if (pace === "slow" || isLarge) return onPool(request);
      if (!pool.hasWorkers) return unwrap(engine.perform(request));
      if (values > fewValues) await pause();
      const outcome = wasSlow ? null : engine.runWithin(call, input, allowedMs);
      allowedMs = frameMs;
      if (outcome) return unwrap(outcome);
      const start = performance.now();
      return onPool(request).finally(() => {
        wasSlow = performance.now() - start > 2 * frameMs;
      });
    };
  };
  const calls = Object.entries(paces).map(([call, pace]) => [call, bind(call, pace)]);
  return { ...Object.fromEntries(calls), memoryBytes: engine.memoryBytes };
}
