import { onSite, pathOf, root } from "./address.js";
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
    const link = event.target instanceof Element && event.target.closest("a:not([download])");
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

async function show() {
  const request = ++latest;
  shownPath = pathOf();
  const page = await pageFor();
  if (request !== latest) return;
  closeDialogs();
  document.getElementById("page")?.replaceChildren(page);
  scrollTo(0, 0);
  // A screen reader starts at the new page's heading, as it would after a real page load.
  if (request > 1) page.querySelector("h1")?.focus({ preventScroll: true });
}
