/**
 * The watchdog acts when the page's own files do not arrive. It stands outside the version's folder
 * and is no module, so that it runs when they cannot.
 */

const SLOW = 20_000;
const { src: script } = /** @type {HTMLScriptElement} */ (document.querySelector("[type=module]"));

/** @param {string} text Shown only if nothing else is. */
function say(text) {
  const page = document.getElementById("page");
  if (!page || page.querySelector(":scope > :not(.stuck)")) return;
  const line = Object.assign(document.createElement("p"), {
    className: "stuck",
    textContent: text,
  });
  line.setAttribute("role", "alert");
  page.replaceChildren(line);
}

/** Publishing a version removes the files of the one before, so they would never arrive. */
async function reloadIfReplaced() {
  // Reloading would lose games that are only in memory.
  if (document.documentElement.dataset.storage === "refused") return;
  const answer = await fetch(location.href, { cache: "reload" }).catch(() => null);
  const html = (await answer?.text().catch(() => "")) ?? "";
  const latest = new DOMParser().parseFromString(html, "text/html");
  const path = latest.querySelector("[data-site] [type=module]")?.getAttribute("src");
  if (path && !script.endsWith(path)) location.reload();
}

addEventListener(
  "error",
  ({ target }) => {
    if (target instanceof HTMLScriptElement) {
      clearTimeout(slow);
      say(
        "cubebag’s scripts did not load. Check your connection, and reload. If that is no help, " +
          "its host lacks some files, or does not serve .js files as JavaScript.",
      );
    }
    reloadIfReplaced();
  },
  { capture: true },
);
for (const type of ["unhandledrejection", "loading-failed"]) {
  addEventListener(type, reloadIfReplaced);
}
const slow = setTimeout(
  say,
  SLOW,
  "This is slow. If nothing moves, check your connection and reload.",
);
