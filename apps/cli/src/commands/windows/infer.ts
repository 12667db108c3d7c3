import {
  type DeclaredTimes,
  declareTimes,
  type Inference,
  type InferredArgument,
  toolsIn,
} from "@time/period-form/infer";
import { toolInferTool } from "@time/tools";
import { readJsonInput } from "../../input/json-input.js";
import { type Fact, facts, heading } from "../../terminal/blocks.js";
import type { Block, Report } from "../../terminal/report.js";
import type { DefineCommand } from "../command.js";
import { addExamples } from "../help-examples.js";
import { defineOneOff, type Outcome } from "../one-off.js";

type Inferred = Inference & DeclaredTimes & { readonly name: string };

/** `attime infer` */
export const defineInfer: DefineCommand = (command) => {
  command
    .description("Shows which arguments of some tools are times, and declares those that their schemas are sure of.")
    .argument(
      "<TOOLS>",
      "a tool, a list of them or the answer to tools/list: a JSON file, inline JSON, or - for standard input",
    )
    .option("--evidence", "show the words that each fact rests on");
  addExamples(
    command,
    `attime infer '{"name": "snooze", "inputSchema": {"properties": {"minutes": {"type": "integer"}}}}'`,
  );
  defineOneOff(command, { tools: "TOOLS", tool: "TOOLS" }, infer);
};

async function infer(source: string, { evidence = false }: { evidence?: boolean }): Promise<Outcome> {
  const tools = toolsIn(await readJsonInput(source, "tools")).map((tool, index) => ({
    name: tool.name ?? `tool ${index + 1}`,
    ...toolInferTool.execute({ tool }),
    ...declareTimes(tool),
  }));
  return { answer: { tools }, report: () => reportTools(tools, evidence) };
}

function factsInWords({ role, as, pattern, unit, edge, zone, zoneArgument, unknown }: InferredArgument): string {
  const spellings = as.map((one) =>
    one === "pattern" || one === "clock" ? (pattern ?? one) : one === "count" && unit ? `count of ${unit}` : one,
  );
  const place = zoneArgument ? `the zone in ${zoneArgument}` : zone === "person" ? "the person's zone" : zone;
  const said = [role, spellings.join(" or "), edge, place && `in ${place}`].filter(Boolean).join(", ");
  return unknown.length > 0 ? `${said}; unknown: ${unknown.join(", ")}` : said;
}

function reportTool({ name, arguments: found, times, left, partial }: Inferred, withEvidence: boolean): Block {
  const rows = Object.entries(found).flatMap(([argument, inferred]): Fact[] => {
    const why = left.find((one) => one.argument === argument)?.why;
    const evidence = withEvidence ? inferred.evidence : [];
    return [
      [argument, factsInWords(inferred), why ? { text: "!", style: "notice" } : undefined],
      ["", why && `left to the model: ${why}`],
      ...evidence.map(({ fact, source, text }): Fact => ["", `${fact}: "${text}" (${source})`]),
    ];
  });
  return [
    ...heading(partial ? `${name} (too large to read whole)` : name),
    ...facts(rows),
    ...times.map((time) => ["  ", JSON.stringify(time)]),
  ];
}

function reportTools(tools: readonly Inferred[], withEvidence: boolean): Report {
  const timed = tools.filter((tool) => Object.keys(tool.arguments).length > 0);
  return [
    ...timed.map((tool) => reportTool(tool, withEvidence)),
    [[`Tools with time arguments: ${timed.length} of ${tools.length}.`]],
  ];
}
