import { getSystemErrorMap } from "node:util";
import { invalidInput } from "@time/instant/internal";
import { keepDigits } from "@time/period-form/json";
import { LIMITS } from "@time/tools";

const QUOTING = "Keys and text need double quotes, which a shell keeps only inside single ones.";
const STRICTNESS = "JSON takes straight double quotes, no comments, and no comma after the last item.";

/** Whether an argument is JSON itself, and not the name of something. A Windows shell leaves single quotes on. */
export const isInlineJson = (text: string): boolean => /^'?\s*[{[]/.test(text);

async function readSmallFile(path: string, field: string): Promise<string> {
  // The decoder is large, and inline JSON does not need it.
  const { readText } = await import("./read-text.js");
  let text = "";
  try {
    for await (const chunk of readText(path)) {
      text += chunk;
      if (text.length > LIMITS.maxBodyBytes) break;
    }
  } catch (error) {
    const { errno = 0, message } = error as NodeJS.ErrnoException;
    const fix = `It cannot be read: ${getSystemErrorMap().get(errno)?.[1] ?? message}. Check the path, or put inline JSON in single quotes.`;
    throw invalidInput(field, "a JSON object, or a file that holds one", path, fix);
  }
  if (Buffer.byteLength(text) <= LIMITS.maxBodyBytes) return text;
  throw invalidInput(field, `a file of at most ${LIMITS.maxBodyBytes} bytes`, path, "For a log, use attime run.");
}

/** The value of inline JSON, of a JSON file, or of standard input for `-`. Whatever takes it checks its type. */
export async function readJsonInput<Value = unknown>(source: string, field: string): Promise<Value> {
  const isInline = isInlineJson(source);
  const text = isInline ? source : await readSmallFile(source, field);
  if (text.trim() === "") throw invalidInput(field, "a JSON object", source, "It is empty.");
  try {
    return keepDigits(JSON.parse(text), text);
  } catch (error) {
    const detail = (error as SyntaxError).message.replace(/\s+/g, " ");
    throw invalidInput(field, "valid JSON", source, `${detail}. ${isInline ? QUOTING : STRICTNESS}`);
  }
}
