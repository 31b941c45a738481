/**
 * Keep things in this browser between visits. Storage may be blocked or damaged, so expect nothing.
 */

/** @typedef {"localStorage" | "sessionStorage"} Place The second lasts as long as its tab. */

/**
 * @param {string} name
 * @param {Place} place
 * @returns {any} Null if there is nothing.
 */
export function recall(name, place = "localStorage") {
  try {
    return JSON.parse(window[place].getItem(`cubebag.${name}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value Null forgets it.
 * @param {Place} place
 */
export function remember(name, value, place = "localStorage") {
  try {
    if (value === null) window[place].removeItem(`cubebag.${name}`);
    else window[place].setItem(`cubebag.${name}`, JSON.stringify(value));
  } catch {
    // The page works without storage.
  }
}
