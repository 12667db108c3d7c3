export type { CheckAnswer, CheckReason, CheckRequest } from "./check-duration-application.js";
export { checkDurationApplication } from "./check-duration-application.js";
export type { Discrepancy } from "./judge.js";
export type { Direction, DurationClaim } from "./request.js";
