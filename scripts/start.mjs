import "./build.mjs";
import { join } from "node:path";
import { serve } from "./lib/serve.mjs";
import { root } from "./lib/shell.mjs";

const site = join(root, "dist/site");
const { url } = await serve(site, Number(process.env.PORT ?? 8080)).catch((error) => {
  if (error.code !== "EADDRINUSE" || process.env.PORT) throw error;
  return serve(site);
});
console.log(`Credence is at ${url} (Ctrl+C stops it)`);
