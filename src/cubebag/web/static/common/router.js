import { closeDialogs, pushPage, watchHistory } from "./history.js";

/** @type {(path: string) => Promise<HTMLElement>} */
let pageFor;
let latest = 0;
let shownPath = "";

/** @param {typeof pageFor} pages */
export function startRouter(pages) {
  pageFor = pages;
  watchHistory(() => {
    if (location.pathname !== shownPath || location.hash) show();
  });
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a[href^='/']");
    const plain = !(event.ctrlKey || event.metaKey || event.shiftKey);
    if (link instanceof HTMLAnchorElement && plain && !link.hasAttribute("download")) {
      event.preventDefault();
      go(link.pathname);
    }
  });
  show();
}

/** @param {string} path */
export async function go(path) {
  await pushPage(path);
  await show();
}

async function show() {
  const request = ++latest;
  shownPath = location.pathname;
  const page = await pageFor(shownPath);
  if (request !== latest) return;
  closeDialogs();
  document.getElementById("page")?.replaceChildren(page);
  scrollTo(0, 0);
  // A screen reader starts at the new page's heading, as it would after a real page load.
  if (request > 1) page.querySelector("h1")?.focus({ preventScroll: true });
}
