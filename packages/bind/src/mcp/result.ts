// What a bound MCP tool answers, for `bindClient` and the proxy alike. Results are JSON text, so that all which the
// server wrote stays as it wrote it.
import { isRecord } from "@time/instant/internal";
import type { Run } from "../core/choose/bind-call.js";
import { joinContent, RECEIPT_META_KEY, type TextBlock, textBlock } from "../core/run/join-content.js";
import { itemsOf, listText, objectText, textAt, withTextAt } from "./json-text.js";

/** A result that tells the model why it has no other: a refusal, or a part that was not read. */
export function errorResult(message: string): { content: TextBlock[]; isError: true } {
  return { content: [textBlock(message)], isError: true };
}

/** What a result with `isError` says. */
export function failureOf({ content }: { readonly content?: unknown }): Error {
  const texts = [content].flat().flatMap((block) => (isRecord(block) && block.type === "text" ? block.text : []));
  return new Error(texts.join(" ") || "the tool gave an error");
}

const blockText = (text: string): string => JSON.stringify(textBlock(text));
const unspaced = (text: unknown): string => String(text).replace(/\s/g, "");

/** A part's content, and its structured content as text, unless the server has done that. */
function contentOfPart(result: string): string[] {
  const [content, data] = [itemsOf(textAt(result, "content")), textAt(result, "structuredContent")];
  const isTold = data === undefined || content.some((block) => unspaced(JSON.parse(block)?.text) === unspaced(data));
  return isTold ? content : [...content, blockText(data)];
}

/** Some clients show only the structured content if there is any, so it holds all that each part gave. */
function structuredParts(results: readonly string[], { ranges }: Pick<Run, "ranges">): string | undefined {
  if (results.every((result) => textAt(result, "structuredContent") === undefined)) return undefined;
  const parts = results.map((result, index) => {
    const own = ["structuredContent", "content"].map((key) => [key, textAt(result, key)] as const);
    return objectText([["range", JSON.stringify(ranges[index])], ...own]);
  });
  return objectText([["parts", listText(parts)]]);
}

/** One result, with the receipt, from those of a run's calls. A tool that failed read nothing, so it gets none. */
export function joinedResult(results: readonly string[], run: Pick<Run, "ranges" | "receipt">): string {
  const [first = ""] = results;
  if (run.receipt.text === "" || !first.startsWith("{") || textAt(first, "isError") === "true") return first;
  const isSplit = results.length > 1;
  const contents = isSplit ? results.map(contentOfPart) : [itemsOf(textAt(first, "content"))];
  const whole = isSplit ? withTextAt(first, ["structuredContent"], structuredParts(results, run)) : first;
  const joined = withTextAt(whole, ["content"], listText(joinContent(contents, run, blockText)));
  return withTextAt(joined, ["_meta", RECEIPT_META_KEY], JSON.stringify(run.receipt));
}
