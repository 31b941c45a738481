/** The service worker. It holds one whole version, and the next waits until the page lets it in. */
import { cachesOf } from "./cache.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const { ours: OURS, current: CACHE } = cachesOf(scope);

worker.addEventListener("install", (event) => {
  // One file that is missing, or from another version, fails the whole install.
  const requests = Object.entries(BUILD.files).map(([path, integrity]) => {
    const cache = path.startsWith(BUILD.folder) ? "force-cache" : "reload";
    return new Request(new URL(path, scope), { integrity, cache });
  });
  const again = (/** @type {Request} */ request) => new Request(request, { cache: "reload" });
  const store = async () => {
    const cache = await caches.open(CACHE);
    await cache.addAll(requests).catch(() => cache.addAll(requests.map(again)));
  };
  event.waitUntil(store());
});

worker.addEventListener("activate", (event) => {
  const tidy = async () => {
    const old = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
    await Promise.all([...old.map((name) => caches.delete(name)), worker.clients.claim()]);
  };
  event.waitUntil(tidy());
});

// The home page asks. Another tab may have a game on, so it must be the only one.
worker.addEventListener("message", (event) => {
  const takeOver = async () => {
    const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
    if (tabs.filter(({ url }) => url.startsWith(scope)).length < 2) await worker.skipWaiting();
  };
  event.waitUntil(takeOver());
});

worker.addEventListener("fetch", (event) => {
  const url = event.request.url.replace(/[?#].*/, "").replace(`${scope}index.html`, scope);
  const stored = caches.match(url, { cacheName: CACHE, ignoreVary: true });
  event.respondWith(stored.then((response) => response ?? fetch(event.request)));
});
