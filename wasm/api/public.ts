// What the package exports on every platform, beside `load`.
export { InputError } from "./errors.js";
export { defaults, type Input, type Numbers, type Result, version } from "./generated/calls.js";
export type { CallOptions, Progress } from "./job.js";
export type { CallName, InputOf, LoadOptions, ResultOf, Stats } from "./stats.js";
