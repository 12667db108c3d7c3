export type { BatchOptions } from "./batch.js";
export { Batch, runBatch } from "./batch.js";
export type { Line } from "./read/line-reader.js";
export { lineReader } from "./read/line-reader.js";
