#!/usr/bin/env node
// Serves the built site to this machine alone. It is the package's command, so it needs no toolchain.
import { join } from "node:path";
import { serve } from "./lib/serve.mjs";

const site = join(import.meta.dirname, "../dist/site");
const { url } = await serve(site, Number(process.env.PORT ?? 8080)).catch((error) => {
  if (error.code !== "EADDRINUSE" || process.env.PORT) throw error;
  return serve(site);
});
console.log(`Credence is at ${url} (Ctrl+C stops it)`);
