// The results of bound calls, as text, so that all which the server wrote stays as it wrote it.

import type { Run } from "../core/choose/bind-call.js";
import { joinContent, textBlock } from "../core/run/join-content.js";
import { itemsOf, listText, textAt, withTextAt } from "../mcp/json-text.js";
import { errorResult, RECEIPT_META_KEY } from "../mcp/result.js";
import { type Message, statedRevisionOf } from "./message.js";

const blockText = (text: string): string => JSON.stringify(textBlock(text));
const contentOf = (result: string | undefined): string[] => itemsOf(textAt(result, "content"));

function withContents(result: string | undefined, contents: readonly string[][], run: Run): string {
  const joined = withTextAt(result, ["content"], listText(joinContent(contents, run, blockText)));
  return withTextAt(joined, ["_meta", RECEIPT_META_KEY], JSON.stringify(run.receipt));
}

/** A response whose tool result, at `path`, has the receipt. A tool that failed read nothing, so it gets none. */
export function withReceipt({ text }: Message, path: readonly string[], run: Run): string {
  const result = textAt(text, ...path);
  if (!result?.startsWith("{") || textAt(result, "isError") === "true") return text;
  return withTextAt(text, path, withContents(result, [contentOf(result)], run));
}

/** One result for the calls of a split window. */
export function joinedResult(responses: readonly Message[], run: Run): string {
  const results = responses.map(({ text }) => textAt(text, "result"));
  const contents = results.map((result) => {
    const [content, structured] = [contentOf(result), textAt(result, "structuredContent")];
    return content.length === 0 && structured !== undefined ? [blockText(structured)] : content;
  });
  // Some clients show only the structured result if there is one, and one part's would pass for the whole window's.
  return withContents(withTextAt(results[0], ["structuredContent"], undefined), contents, run);
}

/** A result that tells the model why it has no other, in the protocol revision of its request. */
export function failedResult(why: string, request: Message): string {
  return JSON.stringify({ ...errorResult(why), ...(statedRevisionOf(request) && { resultType: "complete" }) });
}
