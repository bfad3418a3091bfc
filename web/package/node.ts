export * from "../../wasm/api/node.js";
export * from "./tables.js";
