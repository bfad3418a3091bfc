// A worker's whole program. Its first message is the compiled module, and each later one a request.
import { type Engine, type Request, startEngine } from "./engine.js";

let engine: Engine | undefined;

self.onmessage = ({ data }: MessageEvent<WebAssembly.Module | Request>) => {
  if (engine) return self.postMessage(engine.perform(data as Request));
  startEngine(data as WebAssembly.Module).then(
    (started) => {
      engine = started;
      self.postMessage("ready");
    },
    // A rejection would not reach the pool; an uncaught error does.
    (error) =>
      setTimeout(() => {
        throw error;
      }),
  );
};
