import { readText, STANDARD_INPUT } from "../input/read-text.js";
import { EXIT_STATUS } from "../terminal/exit-status.js";
import { fileFault } from "../terminal/failure.js";
import type { Progress } from "../terminal/progress.js";

/** What a command that works through files does with each. */
interface FileWork {
  /** What the files hold, such as "traces". */
  readonly contents: string;
  /** A file's output, a piece at a time. */
  answer(text: AsyncIterable<string>, file: string): AsyncIterable<string>;
  /** The counts so far, in a line. */
  headline(): string;
  /** The exit status that the work so far has earned. */
  status(hasUnreadFile: boolean): number;
}

/** Prints each file's output in turn. One that cannot be read is reported, and the rest go on. Answers whether any was. */
export async function printEachFile(files: readonly string[], progress: Progress, work: FileWork): Promise<boolean> {
  let hasUnreadFile = false;
  for (const file of files) {
    if (file === STANDARD_INPUT && process.stdin.isTTY) {
      progress.say(`note: reading ${work.contents} from the terminal. End with Ctrl-D.`);
    }
    try {
      for await (const text of work.answer(readText(file), file)) {
        // The process ends at once if the reader has left, as `head` does.
        process.exitCode = work.status(hasUnreadFile) || EXIT_STATUS.cutShort;
        await progress.print(text, work.headline());
      }
    } catch (error) {
      progress.say(fileFault(error, file === STANDARD_INPUT ? undefined : file));
      hasUnreadFile = true;
    }
  }
  return hasUnreadFile;
}
