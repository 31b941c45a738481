import { today } from "../common/days.js";
import { asMe } from "../common/people.js";

/** The coach may have to go through several long games. */
export const PATIENCE = 120_000;

/** The request for the record of whoever is playing. */
export const mine = () => ({ today: today(), ...asMe() });
