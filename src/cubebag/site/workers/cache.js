/** Name this site's caches. Sites may share an origin, so the address is in each name. */

/** @param {string} scope The site's address. */
export const cachesOf = (scope) => ({
  ours: `cubebag ${scope} `,
  current: `cubebag ${scope} ${BUILD.folder}`,
});
