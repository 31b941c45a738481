import { mendAddress, onSite, pathOf, root } from "./address.js";
import { closeDialogs, pushPage, watchHistory } from "./history.js";

/** @type {() => Promise<HTMLElement>} */
let pageFor;
let latest = 0;
let shownPath = "";

/** @param {typeof pageFor} pages */
export function startRouter(pages) {
  pageFor = pages;
  watchHistory(() => {
    if (pathOf() !== shownPath || (location.hash && !onSite)) show();
  });
  document.addEventListener("click", (event) => {
    const ours = "a:not([download], [rel=help])";
    const link = event.target instanceof Element && event.target.closest(ours);
    const plain = !(event.ctrlKey || event.metaKey || event.shiftKey);
    if (link instanceof HTMLAnchorElement && plain && link.href.startsWith(root.href)) {
      event.preventDefault();
      go(pathOf(link));
    }
  });
  show();
}

/** @param {string} path */
export async function go(path) {
  await pushPage(path);
  await show();
}

/**
 * Wait for what a tap needs, which on the site's first load is a long time.
 * @param {Promise<unknown>} work
 * @returns {Promise<boolean>} False as soon as the person taps something else, or goes Back.
 */
export function stillWanted(work) {
  const from = pathOf();
  const waiting = new AbortController();
  const options = { capture: true, signal: waiting.signal };
  /** @type {Promise<boolean>} */
  const movedOn = new Promise((resolve) => {
    const onClick = (/** @type {Event} */ { target }) =>
      target instanceof Element && target.closest("a, button:not(.busy)") && resolve(false);
    addEventListener("click", onClick, options);
    addEventListener("popstate", () => pathOf() !== from && resolve(false), options);
  });
  return Promise.race([work.then(() => true), movedOn]).finally(() => waiting.abort());
}

async function show() {
  const request = ++latest;
  mendAddress();
  shownPath = pathOf();
  const page = await pageFor();
  if (request !== latest) return;
  closeDialogs();
  document.getElementById("page")?.replaceChildren(page);
  scrollTo(0, 0);
  // A screen reader starts at the new page's heading, as it would after a real page load.
  if (request > 1) page.querySelector("h1")?.focus({ preventScroll: true });
}
