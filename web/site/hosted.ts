import { loadOn } from "../../wasm/api/stats.js";
import { webPlatform } from "../../wasm/api/web-platform.js";
import { saveFile } from "../element/save.js";
import { startSite } from "./site.js";

/** Begun by opening.ts. */
declare const compilingCore: Promise<WebAssembly.Module>;
/** Set by the build: the calculators' ids, by their folder. */
declare const SUBJECTS: Record<string, string[]>;

/** Storing the site waits until the first result has had the network and the processor to itself. */
const storeAfterMs = 1000;

async function keepForOffline(): Promise<void> {
  const status = document.querySelector("#offline") as HTMLElement;
  const registration = await navigator.serviceWorker.register("service-worker.js");
  const report = () => {
    if (!registration.active) return;
    status.textContent = registration.waiting
      ? "A new version is ready. It opens once every Credence tab has been closed."
      : "Ready to use offline.";
  };
  const watch = () => registration.installing?.addEventListener("statechange", report);
  registration.addEventListener("updatefound", watch);
  watch();
  report();
}

const product = async () => (await fetch("credence.html")).text();

// Chromium's downloads go past the service worker, and so would fail offline.
document.querySelector("#download")?.addEventListener("click", async (event) => {
  event.preventDefault();
  saveFile("credence.html", new Blob([await product()], { type: "text/html" }));
});

// Setting up every calculator would hold up the first answer.
const subject = Object.keys(SUBJECTS).find((folder) => SUBJECTS[folder]?.includes(location.hash.slice(2)));
if (subject) await import(`../calculators/${subject}/index.ts`);
// Waiting a moment for the core spares a frame that shows the form without its answer.
const stats = loadOn(webPlatform(() => compilingCore));
await Promise.race([stats.catch(() => undefined), new Promise((resume) => setTimeout(resume, subject ? 100 : 0))]);

const isWholeSite = startSite({
  load: () => stats,
  product,
});

// Where the browser allows no service worker, the site still works online.
if (isWholeSite) setTimeout(() => keepForOffline().catch(() => undefined), storeAfterMs);
