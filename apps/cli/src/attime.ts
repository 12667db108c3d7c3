#!/usr/bin/env node
import { DURATION_COMMANDS } from "./commands/durations/commands.js";
import { main } from "./main.js";

const args = process.argv.slice(2);

// The duration commands are bundled with this file, so that they start at once. The rest are a bundle of their own.
if (DURATION_COMMANDS.some(({ name }) => name === args[0])) void main(args, { "Durations:": DURATION_COMMANDS });
else void import("./all-commands.js").then(({ runAnyCommand }) => runAnyCommand(args));
