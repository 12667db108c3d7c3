import { DATE_ORDERS, WEEK_STARTS } from "@time/range/resolve";
import { Option } from "commander";
import type { DefineCommand } from "../command.js";
import { addExamples } from "../help-examples.js";
import { audit } from "./audit.js";

/** `attime audit` */
export const defineAudit: DefineCommand = (command) => {
  command
    .description(
      "Finds the tool calls that got a time wrong, in logs of OpenAI, Anthropic, the AI SDK or LangChain, OTLP JSON, " +
        "and Langfuse or LangSmith exports. Exits 1 if there is one, and 2 if a record is bad or nothing could be checked.",
    )
    .argument(
      "[FILE...]",
      "JSON or JSON Lines, gzipped or not, or folders of them; standard input if there is none, or for -",
    )
    .option("--zone <zone>", "the person's IANA zone, where a record names none")
    .option("--now <time>", "the present, as an RFC 3339 timestamp, where a record has no time")
    .addOption(new Option("--week-start <day>", "the day on which the person's week starts").choices(WEEK_STARTS))
    .addOption(new Option("--date-order <order>", "how the person writes 10/09").choices(DATE_ORDERS))
    .option("--config <file>", "the proxy's config, for tools whose schemas do not say how they take time")
    .addOption(
      new Option("--format <format>", "how to write the findings").choices(["text", "jsonl", "csv"]).default("text"),
    )
    .option("--report <file>", "also write a report, as one HTML file")
    .option("--full", "give each finding the person's whole message and all of the call's arguments")
    .action(audit);
  addExamples(
    command,
    "attime audit traces.jsonl --zone America/New_York --report audit.html",
    "attime audit logs/ --zone UTC --format jsonl",
  );
};
