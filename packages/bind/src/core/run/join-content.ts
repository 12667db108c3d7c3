import type { Run } from "../choose/bind-call.js";
import { partName } from "./run-calls.js";

/** The key of a result's metadata that holds its receipt. */
export const RECEIPT_META_KEY = "attime/receipt";

/** A block of text in a message's content. Every framework spells it so. */
export interface TextBlock {
  readonly type: "text";
  readonly text: string;
}

export const textBlock = (text: string): TextBlock => ({ type: "text", text });

/** The content of a run's results, one after another and each under its range if there are several, then the receipt. */
export function joinContent<Block>(
  contents: readonly (readonly Block[])[],
  run: Pick<Run, "ranges" | "receipt">,
  toBlock: (text: string) => Block,
): Block[] {
  const heading = (index: number) => (contents.length > 1 ? [toBlock(`${partName(run, index)}:`)] : []);
  return [
    ...contents.flatMap((content, index) => [...heading(index), ...content]),
    ...(run.receipt.text ? [toBlock(run.receipt.text)] : []),
  ];
}

/** As `joinContent`, for results that are text or blocks. Texts alone become one text, which every provider takes. */
export function joinResults<Block>(
  results: readonly (string | readonly Block[])[],
  run: Pick<Run, "ranges" | "receipt">,
): string | (Block | TextBlock)[] {
  if (results.every((result) => typeof result === "string")) {
    return joinContent(
      results.map((text) => [text]),
      run,
      String,
    ).join("\n");
  }
  const contents = results.map((result) => (typeof result === "string" ? [textBlock(result)] : result));
  return joinContent<Block | TextBlock>(contents, run, textBlock);
}
