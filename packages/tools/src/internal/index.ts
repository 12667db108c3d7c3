// For the @time apps only. These names may change in any release.
export { answerRow, errorLine, parseArguments, takesLoggedCalls } from "../batch/answer-row.js";
export { jsonLinesReader, lineReader } from "../batch/line-reader.js";
export { expectNoLostBytes, hasLostBytes } from "../batch/lost-bytes.js";
export type { Row, RowReader } from "../batch/row.js";
export { jsonRow, overLongRow, parseJson } from "../batch/row.js";
export { expectShallow } from "../contract/expect-shallow.js";
