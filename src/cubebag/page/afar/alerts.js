/** Turn a person's alerts on and off on this device, or say why it can have none. */

import { openDialog } from "../display/dialog.js";
import { button, make } from "../display/dom.js";
import { attempt, toast } from "../display/feedback.js";
import { isolated } from "../display/words.js";
import { root } from "../navigation/address.js";
import { loadPeople, me, people, personWith } from "../people/device.js";
import { ApiError, api } from "../transport/api.js";

/** @import { LiveTable } from "../transport/live-table.js" */

const WHAT =
  "This device can tell you when it is your go and you are not looking, in any of your games " +
  "with other people. An alert names nobody.";
const INSTEAD = "Meanwhile, the others can press Nudge to send you a message.";
const BLOCKED =
  "Alerts are blocked for cubebag. Allow its notifications in this device’s settings.";
const INSTALLING = [
  "Tap your browser’s Share button, then Add to Home Screen.",
  "Open cubebag from its new icon, go to this game, and choose Alerts in the Menu.",
  "If your games are not there, come back here. On Home, tap your picture, Change, and Use " +
    "another device too. Copy that link, and paste it in the app under More, Open a link.",
];

const canPush = () => ["PushManager", "Notification"].every((name) => name in window);

/** Only an iPhone or an iPad has `standalone`, and it is false until the page is installed. */
const mustInstall = () =>
  !canPush() && "standalone" in navigator && navigator.standalone === false && isSecureContext;

function whyNot() {
  if (!isSecureContext) return "Alerts cannot work here, since this address is not https.";
  if (mustInstall()) return "On an iPhone or iPad, alerts need cubebag on the Home Screen.";
  if (!canPush() || !navigator.serviceWorker) return "This browser cannot show alerts.";
  return Notification.permission === "denied" ? BLOCKED : "";
}

/** @param {LiveTable} table A seat that is nobody's is alerted through whoever is playing. */
function playersAt(table) {
  const seated = table.people.map((id) => personWith(id) ?? me());
  return [...new Set(seated.filter((one) => one !== null))];
}

const mayNotify = () => !whyNot() && Notification.permission === "granted";

/** @param {LiveTable} table Say whether all this device's players there will be alerted. */
export async function hasAlerts(table) {
  if (!mayNotify()) return false;
  const { people: alerted } = await api("GET /alerts", {});
  return playersAt(table).every(({ id }) => alerted.includes(id));
}

/** @param {string} id Take away a table's alert, now that its player is looking. */
export async function clearAlert(id) {
  if (!mayNotify()) return;
  const registration = await navigator.serviceWorker.getRegistration();
  for (const alert of (await registration?.getNotifications({ tag: id })) ?? []) alert.close();
}

/** @param {LiveTable} table It sends "alerts" if they are turned on or off. */
export async function showAlerts(table) {
  const content = whyNot() ? explanation() : await switches(table);
  openDialog("Alerts", ...content);
}

function explanation() {
  const steps = mustInstall() ? INSTALLING.map((step) => make("li", "", step)) : [];
  const how = steps.length ? make("ol", "steps", ...steps) : "";
  return [make("p", "", whyNot()), how, make("p", "muted", INSTEAD)];
}

/** @param {LiveTable} table */
async function switches(table) {
  const [{ key, people: alerted }] = await Promise.all([api("GET /alerts", {}), loadPeople()]);
  const players = playersAt(table);
  const problem = make("p", "warning");
  problem.setAttribute("role", "alert");
  if (!players.length) problem.append("Alerts are for a person. Add one on Home, under Settings.");
  const buttons = players.map(({ id, name }) => {
    const on = mayNotify() && alerted.includes(id);
    const whose = name && people[1] ? ` for ${isolated(name)}` : "";
    const change = async () => {
      await (on ? api("DELETE /people/{id}/alerts", { id }) : turnOn(id, key));
      table.dispatchEvent(new Event("alerts"));
      problem.closest("dialog")?.close();
      toast(`Alerts are ${on ? "off" : "on"}${whose}.`);
    };
    const refuse = (/** @type {string} */ why) => problem.replaceChildren(`${why} ${INSTEAD}`);
    const label = `Turn alerts ${on ? "off" : "on"}${whose}`;
    return button(label, attempt(change, refuse), on ? "" : "primary");
  });
  return [make("p", "", WHAT), ...buttons, problem];
}

/** @type {(id: string, key: string) => Promise<void>} */
async function turnOn(id, key) {
  // Permission is asked for first, since a browser allows that only straight after a tap.
  if ((await Notification.requestPermission()) !== "granted") throw new ApiError("denied", BLOCKED);
  const { endpoint = "", keys = {} } = await subscribe(key).catch(() => {
    throw new ApiError("no_push", "This browser could not set up alerts. It may have them off.");
  });
  await api("PUT /people/{id}/alerts", { id, endpoint, p256dh: keys.p256dh, auth: keys.auth });
}

/** @param {string} applicationServerKey */
async function subscribe(applicationServerKey) {
  await navigator.serviceWorker.register(`${root}alerts.js`);
  const { pushManager } = await navigator.serviceWorker.ready;
  const options = { userVisibleOnly: true, applicationServerKey };
  const made = await pushManager.subscribe(options).catch(async () => {
    // A subscription that was made with another server's key stands in the way of a new one.
    await (await pushManager.getSubscription())?.unsubscribe();
    return pushManager.subscribe(options);
  });
  return made.toJSON();
}
