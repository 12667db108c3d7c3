import { invalidInput } from "@time/instant/internal";
import { expectShallow } from "../contract/expect-shallow.js";

/** Whether text has U+FFFD, which stands where a byte was not UTF-8. A strict decoder would lose the later rows too. */
export const hasLostBytes = (text: string | undefined): boolean => text?.includes("\uFFFD") === true;

/** Refuses the first of these fields that has lost bytes, so that damaged text is neither judged nor passed on. */
export function expectNoLostBytes(fields: object): void {
  for (const [field, value] of Object.entries(fields)) {
    const text = typeof value === "string" ? value : JSON.stringify(expectShallow(value, field));
    if (!hasLostBytes(text)) continue;
    const fix = "Each \uFFFD is a byte of another encoding. Save the file as UTF-8, which Excel calls CSV UTF-8.";
    throw invalidInput(field, "UTF-8 text", text, fix);
  }
}
