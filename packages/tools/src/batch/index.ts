export type { BatchOptions, Sharing } from "./batch.js";
export { Batch, runBatch } from "./batch.js";
export type { JobOptions } from "./job.js";
export { Job } from "./job.js";
export type { Lot, LotAnswer } from "./lot.js";
export { lotAnswerer } from "./lot.js";
export type { Line } from "./read/line-reader.js";
export { lineReader } from "./read/line-reader.js";
export type { Row } from "./read/row.js";
