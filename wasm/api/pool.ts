import type { Outcome, Request } from "./engine.js";
import { pause } from "./turns.js";

/** A worker, as browsers and Node both can provide it. */
export interface Thread {
  send(message: unknown, handed?: ArrayBuffer[]): void;
  stop(): void;
  /** Node exits while workers are idle, but not while they are busy. */
  keepAlive?(alive: boolean): void;
}

export type Spawn = (onMessage: (message: unknown) => void, onFailure: () => void) => Thread;

interface Task {
  request: Request;
  handed: ArrayBuffer[];
  signal: AbortSignal | undefined;
  settle(outcome: Outcome | Promise<Outcome>): void;
}

interface Member {
  thread: Thread;
  ready: boolean;
  task?: Task;
}

/** How long a cancelled task may go on before replacing its worker is the cheaper course. */
const graceMs = 60;

/** Workers that start when first needed. Where none can start, `fallback` does their work. */
export class Pool {
  private readonly members = new Set<Member>();
  private queue: Task[] = [];

  constructor(
    private size: number,
    private readonly module: WebAssembly.Module,
    private readonly spawn: Spawn,
    private readonly fallback: (request: Request, signal?: AbortSignal) => Promise<Outcome>,
  ) {}

  /** `handed` lists the buffers of the request that the worker may take for its own. */
  perform(request: Request, signal?: AbortSignal, handed: ArrayBuffer[] = []): Promise<Outcome> {
    if (signal?.aborted) return Promise.reject(signal.reason);
    const { promise, resolve, reject } = Promise.withResolvers<Outcome>();
    const cancel = () => {
      reject(signal?.reason);
      this.cancel(task);
    };
    const settle = (outcome: Outcome | Promise<Outcome>) => {
      signal?.removeEventListener("abort", cancel);
      resolve(outcome);
    };
    const task: Task = { request, handed, signal, settle };
    signal?.addEventListener("abort", cancel, { once: true });
    this.queue.push(task);
    this.dispatch();
    return promise;
  }

  get hasWorkers(): boolean {
    return this.size > 0;
  }

  /** How many tasks can run at once. */
  get width(): number {
    return Math.max(1, this.size);
  }

  private dispatch(): void {
    for (const member of this.members) {
      while (member.ready && !member.task && this.queue.length > 0) {
        // Copying large data to every worker at once would stall the page.
        const waiting = pause();
        if (waiting) return void waiting.then(() => this.dispatch());
        this.assign(member, this.queue.shift() as Task);
      }
    }
    const starting = () => [...this.members].filter((member) => !member.ready).length;
    while (this.members.size < this.size && starting() < this.queue.length) this.start();
    if (this.size === 0) for (const task of this.queue.splice(0)) this.fallBack(task);
    for (const member of this.members) member.thread.keepAlive?.(!member.ready || member.task !== undefined);
  }

  private assign(member: Member, task: Task): void {
    try {
      member.thread.send(task.request, task.handed);
      member.task = task;
    } catch {
      // The input cannot be copied to a worker. The core says which field is to blame.
      this.fallBack(task);
    }
  }

  private fallBack(task: Task): void {
    task.settle(this.fallback(task.request, task.signal));
  }

  private start(): void {
    try {
      const thread = this.spawn(
        (message) => this.receive(member, message),
        () => this.fail(member),
      );
      const member: Member = { thread, ready: false };
      thread.send(this.module);
      this.members.add(member);
    } catch {
      this.size = this.members.size;
    }
  }

  private receive(member: Member, message: unknown): void {
    member.ready = true;
    member.task?.settle(message as Outcome);
    member.task = undefined;
    this.dispatch();
  }

  private fail(member: Member): void {
    if (!this.members.has(member)) return;
    // A worker that never became ready is forbidden by the page's security policy, as any other would be.
    if (!member.ready) this.size = this.members.size - 1;
    member.task?.settle({ field: "", message: "The computation stopped unexpectedly; it may have run out of memory." });
    this.remove(member);
  }

  private cancel(task: Task): void {
    this.queue = this.queue.filter((queued) => queued !== task);
    const member = [...this.members].find((candidate) => candidate.task === task);
    if (member) setTimeout(() => member.task === task && this.remove(member), graceMs);
  }

  private remove(member: Member): void {
    this.members.delete(member);
    member.thread.stop();
    this.dispatch();
  }
}
