/** Runs before all else, so that on a return visit Python starts while the page is being read. */
if (navigator.serviceWorker?.controller) {
  const worker = new Worker(`${BUILD.folder}/serve.js`, { type: "module" });
  /** @type {Event[]} */
  const missed = [];
  worker.onmessage = worker.onerror = (/** @type {Event} */ event) => missed.push(event);
  window.headStart = { worker, missed };
}
