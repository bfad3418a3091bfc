// One instance of the WebAssembly module, on whichever thread imports this.
import createModule from "./generated/glue.cjs";

export type Request =
  | { step: "plan"; call: string; input: unknown; attempt: number }
  | { step: "run"; call: string; input: unknown; attempt: number; index: number }
  | { step: "combine"; call: string; input: unknown; attempt: number; parts: unknown[] }
  | { step: "merge"; call: string; parts: unknown[] };

export type Outcome = { value: unknown } | { field: string; message: string };

export interface Engine {
  perform(request: Request): Outcome;
  /** Null if the call has not ended in time. */
  runWithin(call: string, input: unknown, milliseconds: number): Outcome | null;
  memoryBytes(): number;
}

interface Bindings extends Omit<Engine, "perform"> {
  plan(call: string, input: unknown, attempt: number): Outcome;
  run(call: string, input: unknown, attempt: number, index: number): Outcome;
  combine(call: string, input: unknown, attempt: number, parts: unknown[]): Outcome;
  merge(call: string, parts: unknown[]): Outcome;
}

export async function startEngine(module: WebAssembly.Module): Promise<Engine> {
  const bindings = await new Promise<Bindings>((resolve, reject) => {
    const instantiateWasm = (imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void) => {
      WebAssembly.instantiate(module, imports).then(receive).catch(reject);
    };
    createModule<Bindings>({ instantiateWasm }).then(resolve, reject);
  });
  return {
    perform(request) {
      if (request.step === "merge") return bindings.merge(request.call, request.parts);
      const { call, input, attempt } = request;
      if (request.step === "plan") return bindings.plan(call, input, attempt);
      if (request.step === "run") return bindings.run(call, input, attempt, request.index);
      return bindings.combine(call, input, attempt, request.parts);
    },
    runWithin: bindings.runWithin,
    memoryBytes: bindings.memoryBytes,
  };
}
