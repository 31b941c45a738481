/** What this browser keeps between visits. Storage may be blocked or damaged, so expect nothing. */

/**
 * @param {string} name
 * @returns {any} Null if there is nothing.
 */
export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(`cubebag.${name}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value Null forgets it.
 */
export function remember(name, value) {
  try {
    if (value === null) localStorage.removeItem(`cubebag.${name}`);
    else localStorage.setItem(`cubebag.${name}`, JSON.stringify(value));
  } catch {
    // The page works without it.
  }
}
