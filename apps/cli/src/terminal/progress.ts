import { once } from "node:events";
import { printable } from "./printable.js";

const INTERVAL_MS = 250;
const CLEAR_LINE = "\r\u001b[K";

/** One line that is written over as a batch goes on. */
export interface Progress {
  /** Prints output, and then shows the status now and then. The two may share a terminal. */
  print(output: string, status: string): Promise<void>;
  /** Clears the status, and writes lines that stay. */
  say(...lines: string[]): void;
}

/** Progress on `stream` if it is a terminal. A quick run shows none. */
export function startProgress(stream: NodeJS.WriteStream, answers: NodeJS.WriteStream): Progress {
  let shownAtMs = Date.now();
  let isShown = false;
  function say(...lines: string[]): void {
    const text = (isShown ? CLEAR_LINE : "") + lines.map((line) => `${printable(line)}\n`).join("");
    if (text !== "") stream.write(text);
    isShown = false;
  }
  return {
    say,
    async print(output, status) {
      if (output !== "" && answers.isTTY) say();
      if (output !== "" && !answers.write(output)) await once(answers, "drain");
      if (!stream.isTTY || Date.now() - shownAtMs < INTERVAL_MS) return;
      shownAtMs = Date.now();
      isShown = true;
      stream.write(CLEAR_LINE + status);
    },
  };
}
