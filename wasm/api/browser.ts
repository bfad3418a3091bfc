import { compileFrom } from "./compile.js";
import { type LoadOptions, loadOn, type Stats } from "./stats.js";
import { webPlatform } from "./web-platform.js";

export * from "./public.js";

/** Compiles the core and returns its analyses. */
export function load(options?: LoadOptions): Promise<Stats> {
  const compile = () => compileFrom(new URL("./credence.wasm", import.meta.url));
  return loadOn(webPlatform(compile), options);
}
