import { isTimeError } from "@time/instant";
import { toolNamed } from "@time/tools";
import { Batch, type BatchOptions } from "@time/tools/batch";
import { parseZone } from "@time/zone";
import { readJsonInput } from "../../input/json-input.js";
import { readPeriodInput } from "../../input/period-input.js";
import { expectNotOutput, readText, STANDARD_INPUT } from "../../input/read-text.js";
import { EXIT_STATUS } from "../../terminal/exit-status.js";
import { isSystemError } from "../../terminal/failure.js";
import { print } from "../../terminal/print.js";
import { startProgress } from "../../terminal/progress.js";

interface Flags extends Pick<BatchOptions, "set" | "map" | "keep" | "format"> {
  readonly config?: string;
  readonly zone?: string;
}

/** As in other commands, a period may be a file. */
async function withPeriodRead(pair: string): Promise<string> {
  const source = /^period=(.+)/is.exec(pair)?.[1];
  const period = source && (await readPeriodInput(source));
  return typeof period === "object" ? `period=${JSON.stringify(period)}` : pair;
}

async function readConfig(source: string): Promise<BatchOptions["config"]> {
  const { defineProxyConfig } = await import("@time/bind/proxy");
  return defineProxyConfig(await readJsonInput(source, "--config")).tools;
}

async function optionsOf({ set = [], config, zone, ...flags }: Flags): Promise<BatchOptions> {
  return {
    ...flags,
    set: await Promise.all(set.map(withPeriodRead)),
    config: config === undefined ? undefined : await readConfig(config),
    // No clock: a logged row must not be judged by today's date.
    door: zone === undefined ? {} : { zone: parseZone(zone, "--zone").name },
  };
}

/** Answers every row of every file on standard output, says the rest on standard error, and sets the exit status. */
export async function run(target: string, files: readonly string[], flags: Flags): Promise<void> {
  const tool = toolNamed(target);
  const progress = startProgress(process.stderr, process.stdout);
  const onNote = (text: string) => progress.say(`note: ${text}`);
  const batch = new Batch(tool, { ...(await optionsOf(flags)), namesFiles: files.length > 1, onNote });
  const { summary } = batch;
  if (flags.zone && !tool.manifest.input_schema.properties?.now)
    onNote("--zone is for the window tools. Use --set zone=ZONE.");

  const inputs = files.length > 0 ? files : [STANDARD_INPUT];
  expectNotOutput(inputs);

  let hasUnreadFile = false;
  const worstStatus = () =>
    hasUnreadFile || summary.errors > 0 ? EXIT_STATUS.badInput : summary.noes > 0 ? EXIT_STATUS.no : 0;
  for (const file of inputs) {
    if (file === STANDARD_INPUT && process.stdin.isTTY) onNote("reading requests from the terminal. End with Ctrl-D.");
    try {
      for await (const text of batch.answerFile(readText(file), file)) {
        // The process ends at once if the reader has left, as `head` does.
        process.exitCode = worstStatus() || EXIT_STATUS.cutShort;
        await print(text);
        progress.show(summary.headline());
      }
    } catch (error) {
      if (!isTimeError(error) && !isSystemError(error)) throw error;
      hasUnreadFile = true;
      progress.say(`error: ${file === STANDARD_INPUT ? "" : `${file}: `}${error.message}`);
    }
  }

  if (summary.rows > 0 || !hasUnreadFile) progress.say(...summary.lines());
  for (const hint of batch.hints.lines()) onNote(hint);
  process.exitCode = worstStatus();
}
