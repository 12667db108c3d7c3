/** The limits that all doors share. Those of one tool are in its manifest. */
export const LIMITS: {
  /** Bytes in the body of one HTTP request to execute a tool. */
  readonly maxBodyBytes: number;
  /** Characters in one row of a batch. */
  readonly maxLineChars: number;
  /** Characters in one record of an audit. */
  readonly maxRecordChars: number;
  /** Levels of objects and lists in the `arguments` of a call, or in a field that a batch copies to its answer. */
  readonly maxDepth: number;
  /** Rows in one HTTP batch. */
  readonly maxBatchRows: number;
} = {
  maxBodyBytes: 1_048_576,
  maxLineChars: 1_048_576,
  maxRecordChars: 67_108_864,
  maxDepth: 64,
  maxBatchRows: 1_000_000,
};
