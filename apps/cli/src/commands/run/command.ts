import { type Command, Option } from "commander";
import { repeated } from "../../input/flags.js";
import { addExamples } from "../help-examples.js";
import { run } from "./run.js";

/** `attime run`: any tool of the catalog, over a batch. */
export function defineRun(command: Command): void {
  command
    .description(
      "Runs a tool on every row of JSON Lines, JSON, CSV or TSV. Prints one answer for each row, in order, and a " +
        "summary on standard error. A bad row gets an error line in its place, and the rest go on.",
    )
    .argument("<tool>", 'an id from "attime tools", with @VERSION for one that is not the newest')
    .argument("[file...]", "the files to read; standard input if there is none, or for -")
    .option("--set <field=value>", "fill a field where a row leaves it out (repeatable)", repeated)
    .option("--map <field=path>", "take a field from elsewhere in the row (repeatable)", repeated)
    .option("--keep <paths>", "copy these fields of the row, separated by commas, to its answer", repeated)
    .option("--config <file>", "the proxy's config, from which a row's \"tool\" picks its period")
    .option("--zone <zone>", "the zone of a window request that names none")
    .addOption(new Option("--format <format>", "how to write the answers").choices(["jsonl", "csv"]).default("jsonl"))
    .action(run);
  addExamples(
    command,
    "attime run duration-application-check claims.csv --format csv > checked.csv",
    "attime run window-check calls.jsonl --config tools.json --map now=ts --map window=asked --keep id,model",
  );
}
