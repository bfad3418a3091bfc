export * from "../../wasm/api/browser.js";
export * from "./tables.js";
