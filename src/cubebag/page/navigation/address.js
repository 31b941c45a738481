/**
 * Know where the page is. A path, such as "/t/ID", is counted from wherever cubebag is hosted. A
 * file host knows only its files, so on the site the path goes after the #.
 */

/** This says whether this is the page with no server. */
export const onSite = "site" in document.documentElement.dataset;

/** Say whether this browser is on the computer that runs cubebag, and so is its host's. */
export const isAtTheMachine = () => ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

export const root = new URL(".", document.baseURI);
// The base comes relative to the first address, and must not move with later ones.
document.querySelector("base")?.setAttribute("href", root.pathname);

/** The site stays at the address that opened it, since a host may know only index.html. */
const home = onSite ? location.pathname : root.pathname;

const ID_LENGTH = 16;
const CODE_LENGTH = 32;
const PAGES_WITH_AN_ID = ["t", "c", "desk", "round", "term"];
const TRACKERS = /[?&](fbclid|gclid|msclkid|igsh|igshid|mc_[ce]id|utm_\w+)=[^&]*/g;

/** @param {string} path A friend's challenge goes after the # on every cubebag, so no log has it. */
const goesInTheHash = (path) => onSite || path.startsWith("/vs/");

/** @param {string} path */
export function linkTo(path) {
  // A query's last mark is escaped, or it would be taken for the end of the sentence around it.
  const safe = path.replace(/(?<=\?.*)[.*_-]$/, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return home + (goesInTheHash(path) && path !== "/" ? `#${safe}` : safe.slice(1));
}

/** @param {Location | HTMLAnchorElement} link With any query. */
export const pathOf = ({ pathname, search, hash } = location) =>
  goesInTheHash(hash.slice(1))
    ? hash.slice(1) || "/"
    : pathname.slice(root.pathname.length - 1) + search;

/** Give the present path's parts. Those of "/t/ID" are "t" and "ID". */
export const here = () => pathOf().split("?")[0].split("/").slice(1);

export const query = () => pathOf().replace(/^[^?]*/, "");

/** @type {(name: string, length: number) => string} Put back a - that was cut from the end. */
const whole = (name, length) => (name.length >= length - 2 ? name.padEnd(length, "-") : name);

/**
 * Give a path as it was before it went through a message, or was typed in capitals.
 * @param {string} path
 */
export function mended(path) {
  const [, route, fields] = path.replace(TRACKERS, "").match(/^([^?&]*).?(.*)/) ?? [];
  const [, first = "", name] = route.replace(/(%\w\w|[^\w-])+$/, "").split("/");
  const section = first.toLowerCase();
  const last = name && PAGES_WITH_AN_ID.includes(section) ? whole(name, ID_LENGTH) : name;
  const kept = fields.replace(/[.,;:!?)\]]+$/, "");
  return `/${section}${last ? `/${last}` : ""}${kept && `?${kept}`}`;
}

export function mendAddress() {
  const path = mended(pathOf());
  if (path === pathOf()) return;
  history.replaceState(
    history.state,
    "",
    linkTo(path) + (goesInTheHash(path) ? "" : location.hash),
  );
}

/**
 * Take a one-time code out of the address. It comes after the #, which no server or log is sent.
 * @param {string} name
 */
export function takeCode(name) {
  const code = new URLSearchParams(location.hash.slice(1)).get(name)?.match(/^[\w-]+/);
  if (!code) return null;
  history.replaceState(history.state, "", location.pathname);
  return whole(code[0], CODE_LENGTH);
}
