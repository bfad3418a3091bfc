// Hands out a job's tasks and joins their parts in order, so that who ran which task changes nothing.
import type { Request } from "./engine.js";

export interface CallOptions<Result = unknown> {
  /** Cancels the call, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called as each of a job's tasks ends. A job that needs another attempt counts from the start again. */
  onProgress?(progress: Progress): void;
  /** A simulation calls this a few times a second with the result of its studies so far. */
  onPartial?(early: Result): void;
}

export interface Progress {
  done: number;
  total: number;
  attempt: number;
}

interface Job {
  call: string;
  input: unknown;
  perform(request: Request): Promise<unknown>;
  /** How many tasks can run at once. */
  width: number;
}

const mostUnmergedParts = 100;
const leastMsBetweenPartials = 120;

async function runAttempt(job: Job, attempt: number, { signal, onProgress, onPartial }: CallOptions) {
  const { call, input, perform } = job;
  const plan = (await perform({ step: "plan", call, input, attempt })) as { tasks: number; streams: boolean };
  const total = plan.tasks;
  const combine = (parts: unknown[]) => perform({ step: "combine", call, input, attempt, parts });
  /** The parts of the first `joined` tasks, and those that ended out of turn. */
  const parts: unknown[] = [];
  const ahead = new Map<number, unknown>();
  let [next, done, joined] = [0, 0, 0];
  let failed = false;
  let merging = false;
  let partialAt = onPartial ? performance.now() + leastMsBetweenPartials : Number.POSITIVE_INFINITY;

  const mergeIfDue = async () => {
    const start = performance.now();
    const show = start >= partialAt && next < total;
    if (merging || parts.length < (show ? 1 : mostUnmergedParts)) return;
    merging = true;
    const merged = await perform({ step: "merge", call, parts: parts.splice(0) });
    parts.unshift(merged);
    if (show) {
      const early = await combine([merged]);
      if (!failed && !signal?.aborted) onPartial?.(early);
      // Early results may take no more than about a tenth of one worker's time.
      partialAt = performance.now() + Math.max(leastMsBetweenPartials, 9 * (performance.now() - start));
    }
    merging = false;
  };
  const takeTasks = async () => {
    while (next < total && !failed) {
      const index = next++;
      ahead.set(index, await perform({ step: "run", call, input, attempt, index }));
      if (failed) return;
      for (; ahead.has(joined); ahead.delete(joined++)) parts.push(ahead.get(joined));
      onProgress?.({ done: ++done, total, attempt });
      if (plan.streams) await mergeIfDue();
    }
  };
  await Promise.all(Array.from({ length: job.width }, takeTasks)).catch((error) => {
    // The other takers then neither start tasks nor report them.
    failed = true;
    throw error;
  });
  return combine(parts);
}

export async function runJob(job: Job, options: CallOptions): Promise<unknown> {
  for (let attempt = 0; ; attempt++) {
    const result = await runAttempt(job, attempt, options);
    if (result !== null) return result;
  }
}
