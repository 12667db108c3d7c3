import { afterEach, expect, it, vi } from "vitest";
import { startProgress } from "./progress.js";

afterEach(() => vi.useRealTimers());

/** What is written as a row is done every 100 ms, for 600 ms, of which the fourth has output. */
async function writtenWith(isTTY: boolean, areAnswersOnTerminal: boolean): Promise<string> {
  vi.useFakeTimers();
  const written: string[] = [];
  const streamOf = (isTTY: boolean) => ({ isTTY, write: (text: string) => written.push(text) }) as never;
  const progress = startProgress(streamOf(isTTY), streamOf(areAnswersOnTerminal));
  for (let rows = 1; rows <= 6; rows++) {
    vi.advanceTimersByTime(100);
    await progress.print(rows === 4 ? "found" : "", `${rows} rows`);
  }
  progress.say("done");
  return written.join("|").replaceAll("\r\u001b[K", "<");
}

it("writes over one line of a terminal now and then, and clears it", async () => {
  expect(await writtenWith(true, false)).toBe("<3 rows|found|<6 rows|<done\n");
});

it("makes way for answers on the same terminal, and stays out of a file", async () => {
  expect(await writtenWith(true, true)).toBe("<3 rows|<|found|<6 rows|<done\n");
  expect(await writtenWith(false, false)).toBe("found|done\n");
});
