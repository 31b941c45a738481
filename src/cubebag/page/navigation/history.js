/** The browser's history has one entry for each open dialog, so that Back closes the top one. */
import { linkTo, pathOf } from "./address.js";

/** A browser may ignore a request to go back. */
const BACK_TIMEOUT = 3000;

/** @type {(() => void) | null} Set while we are the ones going back. */
let arrive = null;
let steps = Promise.resolve();

const openDialogs = () => [...document.querySelectorAll("dialog")].filter(({ open }) => open);

/** @returns {number} */
const depth = () => history.state?.dialogs ?? 0;

/** @param {() => void} onTravel Called when the person goes Back or Forward. */
export function watchHistory(onTravel) {
  addEventListener("popstate", () => {
    if (arrive) return arrive();
    closeDialogs(depth());
    keepStep();
    onTravel();
  });
  // Unlike "close", a mutation is seen before the person can do anything else.
  new MutationObserver(() => keepStep()).observe(document.body, {
    subtree: true,
    attributeFilter: ["open"],
  });
  keepStep(); // A reload closes dialogs, so their entries must go.
}

export function closeDialogs(keep = 0) {
  for (const dialog of openDialogs().slice(keep).reverse()) dialog.close();
}

/**
 * Add an entry for another page, in place of any dialogs' entries.
 * @param {string} path
 */
export async function pushPage(path) {
  if (path === pathOf()) return;
  closeDialogs();
  await keepStep();
  if (path !== pathOf()) history.pushState({ ...history.state, dialogs: 0 }, "", linkTo(path));
}

/**
 * Keep the history in step with the dialogs. Going back takes a moment, so these calls wait in
 * line.
 */
function keepStep() {
  steps = steps.then(step).catch(reportError);
  return steps;
}

async function step() {
  const dialogs = openDialogs().length;
  for (let next = depth() + 1; next <= dialogs; next += 1) {
    history.pushState({ ...history.state, dialogs: next }, "");
  }
  if (depth() <= dialogs) return;
  const { state } = history;
  await new Promise((resolve) => {
    arrive = () => resolve(null);
    setTimeout(resolve, BACK_TIMEOUT);
    history.go(dialogs - depth());
  });
  arrive = null;
  history.replaceState({ ...history.state, ...state, dialogs }, "");
}
