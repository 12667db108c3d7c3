export { applyDuration, durationBetween, explainDurationApplication, workingDays } from "./with-holidays.js";
