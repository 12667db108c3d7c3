import { version } from "../package.json";
import { AttimeCommand } from "./attime-command.js";
import type { CommandGroups } from "./commands/command.js";
import { addExamples } from "./commands/help-examples.js";
import { reportFailure, reportOutputError } from "./terminal/failure.js";

/** Runs the command that `args` name, and sets the exit status. */
export async function main(args: readonly string[], groups: CommandGroups): Promise<void> {
  const program = new AttimeCommand("attime")
    .description("Makes the time in an AI agent's work exact and checkable.")
    .version(version)
    .enablePositionalOptions()
    .commandsGroup("Reference:")
    .helpCommand("help [command]", "Show a command's usage and an example")
    .showHelpAfterError('Run "attime --help" for the list of commands.')
    .exitOverride();
  addExamples(
    program,
    "attime check 2024-01-31T10:00:00Z P1M 2024-02-29T10:00:00Z",
    'attime convert "last week" --period prometheus.query_range',
  );
  let wantsJson = false;
  program.hook("preAction", (_program, command) => {
    wantsJson = command.opts().json === true;
  });
  process.stdout.on("error", reportOutputError);

  try {
    await addCommands(program, groups, args[0] === "help" ? args[1] : args[0]);
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    reportFailure(error, wantsJson);
  }
}

async function addCommands(program: AttimeCommand, groups: CommandGroups, named: string | undefined): Promise<void> {
  for (const [heading, entries] of Object.entries(groups)) {
    for (const { name, summary, load } of entries) {
      const command = program.command(name).summary(summary).helpGroup(heading);
      command.showHelpAfterError(`Run "attime ${name} --help" for its usage and an example.`);
      if (name === named) (await load())(command);
    }
  }
}
