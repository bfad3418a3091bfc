import { loadOn } from "../../wasm/api/stats.js";
import { compileFrom, webPlatform } from "../../wasm/api/web-platform.js";
import { startSite } from "./site.js";

/** Set by the build. */
declare const WASM_NAME: string;

startSite(() => loadOn(webPlatform(() => compileFrom(new URL(WASM_NAME, import.meta.url)))));
