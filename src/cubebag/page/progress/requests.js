import { today } from "../games/days.js";
import { asMe } from "../people/device.js";

/** The coach may have to go through several long games. */
export const STUDY_TIMEOUT = 120_000;

/** Give the request for the record of whoever is playing. */
export const mine = () => ({ today: today(), ...asMe() });
