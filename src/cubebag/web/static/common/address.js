/**
 * Where the page is. A path, such as "/t/ID", is counted from wherever cubebag is hosted.
 * A file host knows only its files, so on the site the path goes after the #.
 */

/** Whether this is the page with no server. */
export const onSite = "site" in document.documentElement.dataset;

export const root = new URL(".", document.baseURI);
// The base comes relative to the first address, and must not move with later ones.
document.querySelector("base")?.setAttribute("href", root.pathname);

/** @param {string} path */
export const linkTo = (path) =>
  root.pathname + (onSite && path !== "/" ? `#${path}` : path.slice(1));

/** @param {Location | HTMLAnchorElement} link With any query. */
export const pathOf = ({ pathname, search, hash } = location) =>
  onSite ? hash.slice(1) || "/" : pathname.slice(root.pathname.length - 1) + search;

/** The present path's parts: "/t/ID" has "t" and "ID". */
export const here = () => pathOf().split("?")[0].split("/").slice(1);

export const query = () => pathOf().replace(/^[^?]*/, "");

/**
 * Take a one-time code out of the address. It comes after the #, which no server or log is sent.
 * @param {string} name
 */
export function takeCode(name) {
  const code = new URLSearchParams(location.hash.slice(1)).get(name);
  if (code) history.replaceState(history.state, "", location.pathname);
  return code;
}
