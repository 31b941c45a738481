import { today } from "../common/days.js";
import { preference } from "../common/preferences.js";

/** The coach may have to go through several long games. */
export const PATIENCE = 120_000;

/** Whose record to ask for. The name picks a seat where several people shared this screen. */
export const mine = () => ({ today: today(), name: `${preference("record-name") || ""}` });
