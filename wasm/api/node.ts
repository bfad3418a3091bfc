import { readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { workerSource } from "./generated/worker-source.js";
import type { Spawn } from "./pool.js";
import { type LoadOptions, loadOn, type Stats } from "./stats.js";

export * from "./public.js";

/** Gives a Node worker the `self` that a browser's has. */
const prelude = 'const self = require("node:worker_threads").parentPort;';

const spawn: Spawn = (onMessage, onFailure) => {
  // Inherited flags such as --input-type would change how the source is read.
  const worker = new Worker(prelude + workerSource, { eval: true, execArgv: [] });
  worker.on("message", onMessage).on("error", onFailure).on("exit", onFailure);
  return {
    send: (message, handed) => worker.postMessage(message, handed),
    stop: () => worker.terminate(),
    keepAlive: (alive) => (alive ? worker.ref() : worker.unref()),
  };
};

/** Compiles the core and returns its analyses. */
export function load(options?: LoadOptions): Promise<Stats> {
  const compile = async () => WebAssembly.compile(await readFile(new URL("./credence.wasm", import.meta.url)));
  return loadOn({ compile, spawn, cores: availableParallelism() }, options);
}
