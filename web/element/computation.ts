import type { Progress, Stats } from "../../wasm/api/public.js";
import type { Calculator } from "../calculators/calculator.js";
import { type Answered, evaluate, type Outcome } from "../calculators/evaluate.js";
import { FieldError } from "../form/field-error.js";
import type { Form } from "../form/read-form.js";
import { CallMemory } from "./call-memory.js";

const progressAfterMs = 300;

/** One element's running computation. Its outcome always belongs to the latest inputs, or is absent. */
export class Computation {
  outcome: Outcome | undefined;
  /** Set once a run has taken long enough to show progress and a way to cancel. */
  slow = false;
  progress: Progress | undefined;
  cancelled = false;

  private controller = new AbortController();
  private memory = new CallMemory();

  constructor(
    private readonly loadStats: () => Promise<Stats>,
    private readonly changed: () => void,
  ) {}

  async start(calculator: Calculator, form: Form): Promise<void> {
    this.stop();
    const { signal } = this.controller;
    const update = (state: Partial<Computation>) => {
      if (signal.aborted) return;
      Object.assign(this, state);
      this.changed();
    };
    Object.assign(this, { outcome: undefined, progress: undefined, cancelled: false });
    // A quick answer arrives before the next paint, and so replaces the old one without a blank between them.
    const frame = requestAnimationFrame(() => update({}));
    const timer = setTimeout(() => update({ slow: true }), progressAfterMs);
    try {
      const { stats, keep } = this.memory.begin(await this.loadStats());
      const outcome = await evaluate(calculator, form, {
        stats,
        options: { signal, onProgress: (progress) => update({ progress }) },
        onProvisional: (early: Answered) => update({ outcome: early }),
      });
      if ("view" in outcome && !signal.aborted) keep();
      update({ outcome, slow: false });
    } catch (error) {
      update({ outcome: { errors: [new FieldError("", (error as Error).message)] }, slow: false });
    } finally {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
    }
  }

  stop(): void {
    this.controller.abort();
    this.controller = new AbortController();
    this.slow = false;
  }

  /** Stops, and lets go of the results. */
  release(): void {
    this.stop();
    this.outcome = undefined;
    this.memory = new CallMemory();
  }

  cancel(): void {
    this.stop();
    this.cancelled = true;
    this.changed();
  }
}
