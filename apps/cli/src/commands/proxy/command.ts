import { PROXY_PRESETS } from "@time/bind/proxy";
import { DATE_ORDERS, PREFERENCES, WEEK_STARTS } from "@time/range/resolve";
import { Option } from "commander";
import { repeated } from "../../input/flags.js";
import type { DefineCommand } from "../command.js";
import { addExamples } from "../help-examples.js";
import { connectorOf, type ServerFlags } from "./connector.js";
import { relay } from "./relay.js";
import { type BindingFlags, relayOptionsOf } from "./settings.js";
import { suggest } from "./suggest.js";

interface Flags extends ServerFlags, BindingFlags {
  readonly suggest?: boolean;
}

/** `attime proxy` */
export const defineProxy: DefineCommand = (command) => {
  command
    .description(
      "Stands between the MCP client that started it and an MCP server. The model names a time in words, and the " +
        "server's tools get their own exact arguments.",
    )
    .usage("--zone <zone> [options] -- <command...>")
    .argument("[command...]", "the command that starts the server")
    .passThroughOptions()
    .option("--zone <zone>", 'the person\'s IANA zone, in which "yesterday" is read')
    .option(
      "--config <file>",
      "which tools to bind and how, as a JSON file or inline JSON; by default, all that it is sure of",
    )
    .addOption(new Option("--preset <name>", "a ready config").choices(PROXY_PRESETS).conflicts("config"))
    .option("--url <url>", "a Streamable HTTP server, in place of a command")
    // biome-ignore lint/suspicious/noTemplateCurlyInString: the text shows this spelling
    .option("--header <header>", 'a "Name: value" for --url, where ${NAME} is a variable; may be repeated', repeated)
    .option("--app-zone <zone>", "the zone of tools that take dates or wall times and no zone")
    .addOption(new Option("--week-start <day>", "the first day of a week; Monday by default").choices(WEEK_STARTS))
    .addOption(new Option("--prefer <side>", 'the side of now on which "friday" lies').choices(PREFERENCES))
    .addOption(new Option("--date-order <order>", "how the person reads 3/4/2026").choices(DATE_ORDERS))
    .option("--log <file>", 'append each bound call as a line for "attime run window-check"')
    .addOption(
      new Option("--suggest", "print what would be bound, as a config, and exit").conflicts([
        "config",
        "preset",
        "log",
      ]),
    );
  addExamples(
    command,
    "attime proxy --zone Europe/Berlin -- node server.js",
    "attime proxy --zone Europe/Berlin --preset mcp-grafana -- mcp-grafana",
    "attime proxy --suggest -- node server.js > tools.json",
    "attime proxy --zone Europe/Berlin --config tools.json --url http://localhost:8000/mcp",
  );
  command.action(async (words: string[], flags: Flags) => {
    const connect = connectorOf(words, flags);
    process.exitCode = flags.suggest ? await suggest(connect) : await relay(connect, await relayOptionsOf(flags));
  });
};
