export { auditCsvHeader, auditCsvRows } from "./csv.js";
export type { JudgedRow, TraceLot } from "./judge-rows.js";
export { lotJudge } from "./judge-rows.js";
export type { AuditLine } from "./trace-batch.js";
export { TraceBatch } from "./trace-batch.js";
