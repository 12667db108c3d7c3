import { invalidInput } from "@time/instant/internal";

/** Does work on a record. `JSON.parse` reads depths that nothing else can walk, and looking for them first would be slow. */
export function withinDepth<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof RangeError && error.message.includes("call stack"))) throw error;
    throw invalidInput(
      "record",
      "values that can be walked",
      "thousands of levels of nesting",
      "Leave the deep part out.",
    );
  }
}
