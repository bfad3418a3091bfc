// What the package exports on every platform, beside `load`.
export { InputError } from "./errors.js";
export { defaults, type Input, type Numbers, type Result, version } from "./generated/calls.js";
export type { CallName, CallOptions, InputOf, LoadOptions, Progress, ResultOf, Stats } from "./stats.js";
