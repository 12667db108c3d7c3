import { toolNamed } from "@time/tools";
import { Batch, type JobOptions, type Lot, type LotAnswer } from "@time/tools/batch";
import { parseZone } from "@time/zone";
import { readPeriodInput } from "../../input/period-input.js";
import { readConfiguredTools } from "../../input/proxy-config.js";
import { expectNotOutput, STANDARD_INPUT } from "../../input/read-text.js";
import { EXIT_STATUS } from "../../terminal/exit-status.js";
import { startProgress } from "../../terminal/progress.js";
import { Crew } from "../../threads/crew.js";
import { printEachFile } from "../each-file.js";

interface Flags extends Pick<JobOptions, "set" | "map" | "keep" | "format"> {
  readonly config?: string;
  readonly zone?: string;
}

/** As in other commands, a period may be a file. */
async function withPeriodRead(pair: string): Promise<string> {
  const source = /^period=(.+)/is.exec(pair)?.[1];
  const period = source && (await readPeriodInput(source));
  return typeof period === "object" ? `period=${JSON.stringify(period)}` : pair;
}

async function optionsOf({ set = [], config, zone, ...flags }: Flags): Promise<JobOptions> {
  return {
    ...flags,
    set: await Promise.all(set.map(withPeriodRead)),
    config: await readConfiguredTools(config),
    // No clock: a logged row must not be judged by today's date.
    door: zone === undefined ? {} : { zone: parseZone(zone, "--zone").name },
  };
}

/** Answers every row of every file on standard output, says the rest on standard error, and sets the exit status. */
export async function run(target: string, files: readonly string[], flags: Flags): Promise<void> {
  const tool = toolNamed(target);
  const progress = startProgress(process.stderr, process.stdout);
  const onNote = (text: string) => progress.say(`note: ${text}`);
  const options = { ...(await optionsOf(flags)), namesFiles: files.length > 1 };
  const crew = new Crew<Lot, LotAnswer>({ tool: target, options });
  const batch = new Batch(tool, { ...options, onNote, share: crew.share });
  const { summary } = batch;
  if (flags.zone && !tool.manifest.input_schema.properties?.now)
    onNote("--zone is for the window tools. Use --set zone=ZONE.");

  const inputs = files.length > 0 ? files : [STANDARD_INPUT];
  expectNotOutput(inputs);

  const status = (hasUnreadFile: boolean) =>
    hasUnreadFile || summary.errors > 0 ? EXIT_STATUS.badInput : summary.noes > 0 ? EXIT_STATUS.no : 0;
  const hasUnreadFile = await printEachFile(inputs, progress, {
    contents: "requests",
    answer: (text, file) => batch.answerFile(text, file),
    headline: () => summary.headline(),
    status,
  });
  crew.stop();

  if (summary.rows > 0 || !hasUnreadFile) progress.say(...summary.lines());
  for (const hint of batch.hints.lines()) onNote(hint);
  process.exitCode = status(hasUnreadFile);
}
