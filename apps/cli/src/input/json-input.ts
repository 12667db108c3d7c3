import { createReadStream } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { invalidInput } from "@time/instant/internal";
import { LIMITS } from "@time/tools";

const QUOTING = "Keys and text need double quotes, which a shell keeps only inside single ones.";
const STRICTNESS = "JSON takes straight double quotes, no comments, and no comma after the last item.";

/** Whether an argument is JSON itself, and not the name of something. A Windows shell leaves single quotes on. */
export const isInlineJson = (text: string): boolean => /^'?\s*[{[]/.test(text);

/** A file's bytes, or only its first ones if they pass the limit. */
async function readBytes(path: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > LIMITS.maxBodyBytes) break;
  }
  return Buffer.concat(chunks);
}

async function readText(path: string, field: string): Promise<string> {
  const bytes = await readBytes(path).catch(({ errno, message }) => {
    const cause = getSystemErrorMap().get(errno)?.[1] ?? message;
    const fix = `It cannot be read: ${cause}. Check the path, or put inline JSON in single quotes.`;
    throw invalidInput(field, "a JSON object, or a file that holds one", path, fix);
  });
  if (bytes.length > LIMITS.maxBodyBytes) {
    throw invalidInput(field, `a file of at most ${LIMITS.maxBodyBytes} bytes`, path, "For a log, use attime run.");
  }
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw invalidInput(field, "a file of UTF-8 text", path, "Save it as UTF-8.");
  }
}

/** The value of inline JSON, of a JSON file, or of standard input for `-`. Whatever takes it checks its type. */
export async function readJsonInput<Value = unknown>(source: string, field: string): Promise<Value> {
  const isInline = isInlineJson(source);
  const text = isInline ? source : await readText(source, field);
  if (text.trim() === "") throw invalidInput(field, "a JSON object", source, "It is empty.");
  try {
    return JSON.parse(text);
  } catch (error) {
    const detail = (error as SyntaxError).message.replace(/\s+/g, " ");
    throw invalidInput(field, "valid JSON", source, `${detail}. ${isInline ? QUOTING : STRICTNESS}`);
  }
}
