// What a bound MCP tool answers, for `bindClient` and the proxy alike. Nothing here needs an SDK.
import { isRecord } from "@time/instant/internal";
import { type TextBlock, textBlock } from "../core/run/join-content.js";

/** The key of a result's `_meta` that holds its receipt. */
export const RECEIPT_META_KEY = "attime/receipt";

/** A result that tells the model why it has no other: a refusal, or a part that was not read. */
export function errorResult(message: string): { content: TextBlock[]; isError: true } {
  return { content: [textBlock(message)], isError: true };
}

/** What a result with `isError` says. */
export function failureOf({ content }: { readonly content?: unknown }): Error {
  const texts = [content].flat().flatMap((block) => (isRecord(block) && block.type === "text" ? block.text : []));
  return new Error(texts.join(" ") || "the tool gave an error");
}
