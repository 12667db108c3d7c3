export { choresOf } from "./chores.js";
export type { Errand, ErrandOutcome } from "./handover.js";
export { runErrand } from "./handover.js";
