import { afterEach, expect, it, vi } from "vitest";
import { startProgress } from "./progress.js";

afterEach(() => vi.useRealTimers());

/** What is written as a row is done every 100 ms, for 600 ms. */
function writtenWith(isTTY: boolean, areAnswersOnTerminal: boolean): string[] {
  vi.useFakeTimers();
  const written: string[] = [];
  const streamOf = (isTTY: boolean) => ({ isTTY, write: (text: string) => written.push(text) }) as never;
  const progress = startProgress(streamOf(isTTY), streamOf(areAnswersOnTerminal));
  for (let rows = 1; rows <= 6; rows++) {
    vi.advanceTimersByTime(100);
    progress.show(`${rows} rows`);
  }
  progress.say("done");
  return written;
}

it("writes over one line of a terminal now and then, and clears it", () => {
  expect(writtenWith(true, false)).toEqual(["\r\u001b[K3 rows", "\r\u001b[K6 rows", "\r\u001b[Kdone\n"]);
});

it("stays out of a file, and out of the answers", () => {
  expect([writtenWith(false, false), writtenWith(true, true)]).toEqual([["done\n"], ["done\n"]]);
});
