/** This service worker shows each alert that `alerts.py` sends, and opens its table at a tap. */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("push", (event) => {
  const { table, says } = event.data?.json() ?? {};
  // A table's newer alert replaces its older one, and still makes a sound.
  const options = { icon: `${scope}static/icon-192.png`, tag: table, renotify: true };
  event.waitUntil(worker.registration.showNotification(says, options));
});

/** @param {string} url */
async function openTable(url) {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  await (tabs.find((tab) => tab.url === url)?.focus() ?? worker.clients.openWindow(url));
}

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openTable(`${scope}t/${event.notification.tag}`));
});
