/** The service worker holds one whole version. The next waits until the page lets it in. */
import { cachesOf } from "./cache.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const { ours: OURS, current: CACHE } = cachesOf(scope);

const FILES = Object.entries(BUILD.files).map(([path, integrity]) => {
  const cache = path.startsWith(BUILD.folder) ? "force-cache" : "reload";
  return new Request(new URL(path, scope), { integrity, cache });
});

async function missingFiles() {
  const stored = (await (await caches.open(CACHE)).keys()).map(({ url }) => url);
  return FILES.filter(({ url }) => !stored.includes(url));
}

/** @param {Request[]} files It fails if one is not to be had, or is from another version. */
async function store(files) {
  const cache = await caches.open(CACHE);
  const again = (/** @type {Request} */ request) => new Request(request, { cache: "reload" });
  await cache.addAll(files).catch(() => cache.addAll(files.map(again)));
}

worker.addEventListener("install", (event) => event.waitUntil(store(FILES)));

worker.addEventListener("activate", (event) => {
  const tidy = async () => {
    const old = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
    await Promise.all([...old.map((name) => caches.delete(name)), worker.clients.claim()]);
  };
  event.waitUntil(tidy());
});

/**
 * Let this version in, if the home page that asks is the only tab. Another might have a game on.
 */
async function takeOver() {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(scope)).length < 2) await worker.skipWaiting();
}

/** @type {Promise<void> | null} */
let refilling = null;

/** @param {ExtendableMessageEvent["source"]} tab It is told whether every file is here. */
async function check(tab) {
  const missing = await missingFiles();
  tab?.postMessage({ whole: missing.length === 0 });
  if (missing.length === 0) return;
  refilling ??= store(missing).catch(() => {}); // The next check tries again.
  await refilling;
  refilling = null;
  tab?.postMessage({ whole: (await missingFiles()).length === 0 });
}

worker.addEventListener("message", (event) => {
  event.waitUntil(event.data === "check" ? check(event.source) : takeOver());
});

/** @param {Request} request */
async function answer(request) {
  const url = request.url.replace(/[?#].*/, "");
  const file = url === scope ? `${scope}index.html` : url;
  const stored = await caches.match(file, { cacheName: CACHE, ignoreVary: true });
  // Some hosts redirect index.html to its folder, and a browser opens no page that says so.
  return stored?.redirected ? new Response(stored.body, stored) : (stored ?? fetch(request));
}

worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
