export type { PlacedFinding, ReportData } from "./report.js";
export { placeOf, reportElement, reportPage } from "./report.js";
export { REPORT_STYLES } from "./styles.js";
export { timeline } from "./timeline.js";
export { adviceOn, counted, formatCount, headlineOf } from "./words.js";
