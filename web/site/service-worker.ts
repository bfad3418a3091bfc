// Serves one version of the site from its own cache. A new version waits until no tab uses the old, so none mixes.

/** Set by the build: this version's name, and each file's integrity hash. */
declare const RELEASE: string;
declare const FILES: Record<string, string>;

interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const worker = self as unknown as {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = worker.registration;
const prefix = `credence ${scope} `;
const cacheName = prefix + RELEASE;

async function install(): Promise<void> {
  // The hashes refuse a file of another version, as when the host is updated halfway.
  const requests = Object.entries(FILES).map(
    ([file, integrity]) => new Request(file, { integrity, cache: "no-cache" }),
  );
  await (await caches.open(cacheName)).addAll(requests);
}

async function activate(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function answer(request: Request, file: string): Promise<Response> {
  const stored = await caches.match(scope + file, { cacheName, ignoreVary: true });
  // Some hosts redirect index.html to its folder, and a page may not be a redirected response.
  return stored ? new Response(stored.body, stored) : fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  const file = url.slice(scope.length).replace(/[?#].*/s, "") || "index.html";
  if (method === "GET" && url.startsWith(scope) && Object.hasOwn(FILES, file))
    event.respondWith(answer(event.request, file));
});

export {};
