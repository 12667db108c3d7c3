import { appendFileSync, openSync } from "node:fs";
import { invalidInput } from "@time/instant/internal";
import { warn } from "./warn.js";

function openToAppend(path: string): number {
  try {
    // A call's arguments may be private.
    return openSync(path, "a", 0o600);
  } catch (error) {
    const fix = `It cannot be opened (${(error as NodeJS.ErrnoException).code}). Give a full path in a folder that exists.`;
    throw invalidInput("--log", "a file to append to", path, fix);
  }
}

/** Opens the file of `--log`, and gives the function that appends a line. A failed write never fails a call. */
export function openCallLog(path: string): (line: string) => void {
  const file = openToAppend(path);
  // Each line is one write, so several proxies can share a file.
  return (line) => {
    try {
      appendFileSync(file, `${line}\n`);
    } catch (error) {
      warn(`a call is missing from ${path}: ${(error as Error).message}`);
    }
  };
}
