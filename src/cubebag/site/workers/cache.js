/** The names of this site's caches. Sites may share an origin, so the address is in them. */

/** @param {string} scope The site's address. */
export const cachesOf = (scope) => ({
  ours: `cubebag ${scope} `,
  current: `cubebag ${scope} ${BUILD.folder}`,
});
