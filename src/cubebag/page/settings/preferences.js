/** Keep this browser's settings. A person's own aids are in `people/device.js`. */

import { recall, remember } from "./storage.js";

/** `motion` stretches animations; `bots` is the seconds that bots wait, at tables you host. */
const PACES = {
  relaxed: { motion: 1.4, bots: 1.8 },
  normal: { motion: 1, bots: 0.9 },
  quick: { motion: 0.5, bots: 0.5 },
  instant: { motion: 0, bots: 0 },
};

/** @type {Record<string, string | boolean>} */
const values = { theme: "auto", pace: "normal", sound: true, ...recall("preferences") };

/** This sends "change" whenever a setting does. */
export const preferences = new EventTarget();

/** @param {string} name */
export const preference = (name) => values[name] ?? false;

export const pace = () => PACES[/** @type {keyof typeof PACES} */ (values.pace)] ?? PACES.normal;

/**
 * @param {string} name
 * @param {string | boolean} value
 */
export function prefer(name, value) {
  remember("preferences", { ...recall("preferences"), [name]: value });
  takeUp(name, value);
}

/** @type {(name: string, value: string | boolean) => void} */
function takeUp(name, value) {
  values[name] = value;
  preferences.dispatchEvent(new CustomEvent("change", { detail: name }));
}

// Another tab has stored something, which may be a setting.
addEventListener("storage", () => {
  for (const [name, value] of Object.entries({ ...recall("preferences") })) {
    if (values[name] !== value) takeUp(name, value);
  }
});

const systemIsLight = matchMedia("(prefers-color-scheme: light)");

function applyTheme() {
  const system = systemIsLight.matches ? "light" : "dark";
  document.documentElement.dataset.theme = values.theme === "auto" ? system : `${values.theme}`;
}

applyTheme();
systemIsLight.addEventListener("change", applyTheme);
preferences.addEventListener("change", applyTheme);
