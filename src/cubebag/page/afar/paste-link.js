/**
 * Open a link that has been pasted. A tap on one never reaches an app on an iPhone's Home Screen,
 * and a friend's challenge may be for another cubebag.
 */

import { askFor } from "../display/dialog.js";
import { linkTo, onSite, root } from "../navigation/address.js";
import { ApiError } from "../transport/api.js";

const LONGEST = 20_000;

/** @param {string} text Give the address on this cubebag of the link in a message. */
function addressIn(text) {
  const challenge = text.match(/#(\/vs\/\S*)/)?.[1];
  if (challenge) return linkTo(challenge);
  const own = text.split(/\s/).find((word) => word.startsWith(root.href));
  if (own) return own;
  const wanted = onSite ? "a friend’s challenge" : "a friend’s challenge, or to this cubebag";
  throw new ApiError("bad_link", `That is not a link to ${wanted}. Paste all of it.`);
}

export const pasteLink = () =>
  askFor("Open a link", "Paste it here", "", LONGEST, (text) => {
    location.assign(addressIn(text));
    // The dialog goes with its page. Closing it now would go Back, and so cancel the visit.
    return new Promise(() => {});
  });
