import { printable } from "./printable.js";

const INTERVAL_MS = 250;
const CLEAR_LINE = "\r\u001b[K";

/** One line that is written over as a batch goes on. */
export interface Progress {
  show(text: string): void;
  /** Writes lines that stay. */
  say(...lines: string[]): void;
}

/** Progress on `stream` if it is a terminal that the answers do not also go to. A quick run shows none. */
export function startProgress(stream: NodeJS.WriteStream, answers: NodeJS.WriteStream): Progress {
  const isWanted = stream.isTTY && !answers.isTTY;
  let shownAtMs = Date.now();
  let isShown = false;
  return {
    show(text) {
      if (!isWanted || Date.now() - shownAtMs < INTERVAL_MS) return;
      shownAtMs = Date.now();
      isShown = true;
      stream.write(CLEAR_LINE + text);
    },
    say(...lines) {
      stream.write(`${isShown ? CLEAR_LINE : ""}${lines.map(printable).join("\n")}\n`);
      isShown = false;
    },
  };
}
