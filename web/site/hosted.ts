import { loadOn } from "../../wasm/api/stats.js";
import { webPlatform } from "../../wasm/api/web-platform.js";
import { saveFile } from "../element/save.js";
import { startSite } from "./site.js";

/** Begun by a script in the page's head, so that the core compiles while this code loads. */
declare const compilingCore: Promise<WebAssembly.Module>;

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

const isWholeSite = startSite({
  load: () => loadOn(webPlatform(() => compilingCore)),
  product,
});

// Where the browser allows no service worker, the site still works online.
if (isWholeSite) setTimeout(() => keepForOffline().catch(() => undefined), storeAfterMs);
