import { workerSource } from "./generated/worker-source.js";
import type { Platform } from "./stats.js";

let workerUrl: string | undefined;

export function webPlatform(compile: Platform["compile"]): Platform {
  return {
    compile,
    cores: navigator.hardwareConcurrency || 2,
    // A classic worker from a blob is the one kind that starts from file:// and from a script of another origin.
    spawn(onMessage, onFailure) {
      workerUrl ??= URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));
      const worker = new Worker(workerUrl);
      worker.onmessage = (event) => onMessage(event.data);
      worker.onerror = (event) => {
        event.preventDefault();
        onFailure();
      };
      return { send: (message, handed = []) => worker.postMessage(message, handed), stop: () => worker.terminate() };
    },
  };
}
