import { type Outcome, type Request, startEngine } from "./engine.js";
import { InputError } from "./errors.js";
import { type Calls, paces } from "./generated/calls.js";
import { Pool, type Spawn } from "./pool.js";

export interface LoadOptions {
  /** How many workers long jobs may use: by default one for each core, up to 8. With 0, all runs on the calling thread. */
  workers?: number;
}

export interface CallOptions {
  /** Cancels the call, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called as each of a job's tasks ends. A job that needs another attempt counts from the start again. */
  onProgress?(progress: Progress): void;
}

export interface Progress {
  done: number;
  total: number;
  attempt: number;
}

export type CallName = keyof Calls;
export type InputOf<Name extends CallName> = Calls[Name]["input"];
export type ResultOf<Name extends CallName> = Calls[Name]["result"];

export type Stats = {
  [Name in CallName]: (input: InputOf<Name>, options?: CallOptions) => Promise<ResultOf<Name>>;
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
/** Sorting more values than this can take longer than a frame. */
const mostValuesOnCallingThread = 50_000;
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
  let busyMs = 0;
  return (request: Request, signal?: AbortSignal): Promise<Outcome> => {
    const turn = previous.then(async () => {
      if (busyMs > frameMs) {
        await new Promise((resume) => setTimeout(resume));
        busyMs = 0;
      }
      signal?.throwIfAborted();
      const start = performance.now();
      const outcome = perform(request);
      busyMs += performance.now() - start;
      return outcome;
    });
    previous = turn.catch(() => undefined);
    return turn;
  };
}

async function runJob(pool: Pool, call: string, input: unknown, { signal, onProgress }: CallOptions) {
  const perform = async (request: Request) => unwrap(await pool.perform(request, signal));
  for (let attempt = 0; ; attempt++) {
    const { tasks: total } = (await perform({ step: "plan", call, input, attempt })) as { tasks: number };
    const parts: unknown[] = new Array(total);
    let next = 0;
    let done = 0;
    const takeTasks = async () => {
      while (next < total) {
        const index = next++;
        parts[index] = await perform({ step: "run", call, input, attempt, index });
        if (next <= total) onProgress?.({ done: ++done, total, attempt });
      }
    };
    await Promise.all(Array.from({ length: pool.width }, takeTasks)).finally(() => {
      // After a failure the other takers neither start tasks nor report them.
      next = Number.POSITIVE_INFINITY;
    });
    const result = await perform({ step: "combine", call, input, attempt, parts });
    if (result !== null) return result;
  }
}

export async function loadOn(platform: Platform, options: LoadOptions = {}): Promise<Stats> {
  const { workers = Math.min(platform.cores, 8) } = options;
  if (!Number.isInteger(workers) || workers < 0 || workers > mostWorkers) {
    throw new InputError("workers", `Must be a whole number from 0 to ${mostWorkers}, not ${workers}.`);
  }
  const module = await platform.compile();
  const engine = await startEngine(module);
  const pool = new Pool(workers, module, platform.spawn, takingTurns(engine.perform));

  const bind = (call: string, pace: string) =>
    async function analysis(input: unknown, callOptions: CallOptions = {}) {
      callOptions.signal?.throwIfAborted();
      if (pace === "job") return runJob(pool, call, input, callOptions);
      const request: Request = { step: "run", call, input, attempt: 0, index: 0 };
      const quick = pace === "quick" && valuesIn(input) <= mostValuesOnCallingThread;
      return unwrap(quick ? engine.perform(request) : await pool.perform(request, callOptions.signal));
    };
  const calls = Object.entries(paces).map(([call, pace]) => [call, bind(call, pace)]);
  return { ...Object.fromEntries(calls), memoryBytes: engine.memoryBytes };
}
