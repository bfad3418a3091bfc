#!/usr/bin/env node
// Serves the built site to this machine alone. It is the package's command, so it needs no toolchain.
import { fileURLToPath } from "node:url";
import { serve } from "./lib/serve.mjs";

const site = fileURLToPath(new URL("../dist/site", import.meta.url));
const { url } = await serve(site, Number(process.env.PORT ?? 8080)).catch((error) => {
  if (error.code !== "EADDRINUSE" || process.env.PORT) throw error;
  return serve(site);
});
console.log(`Credence is at ${url} (Ctrl+C stops it)`);
