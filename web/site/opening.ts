// Runs in the hosted page's head, so that the core compiles while the site's own code loads.
import { compileFrom } from "../../wasm/api/compile.js";

/** Set by the build. */
declare const WASM_NAME: string;

Object.assign(globalThis, { compilingCore: compileFrom(new URL(WASM_NAME, location.href)) });
