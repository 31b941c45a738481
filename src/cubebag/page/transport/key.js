import { toast } from "../display/feedback.js";
import { recall, remember } from "../settings/storage.js";
import { api, useToken } from "./api.js";

/** Get this browser's token. It lives in a cookie, or failing that wherever it can. */
export async function signIn() {
  const first = await api("GET /key", {});
  const { token, new: noCookies } = first.new ? await api("GET /key", {}) : first;
  const earlier = recall("key") ?? history.state?.key;
  useToken(earlier ?? token);
  if (!noCookies) return;
  remember("key", earlier ?? token);
  // Browsers that block cookies often block storage too, but a tab's history outlasts a reload.
  history.replaceState({ ...history.state, key: earlier ?? token }, "");
  if (!earlier && !recall("key")) {
    toast("This browser blocks cookies, so your seats last only as long as this tab.");
  }
}
