import { COMMANDS } from "./command-list.js";
import { main } from "./main.js";

/** The entry of the bundle that holds every command. */
export const runAnyCommand = (args: readonly string[]): Promise<void> => main(args, COMMANDS);
