import { type JsonSchema, type Manifest, TOOLS, toolNamed } from "@time/tools";
import { bullets, type Fact, facts, heading, paragraph, section } from "../../terminal/blocks.js";
import type { Report } from "../../terminal/report.js";
import type { DefineCommand } from "../command.js";
import { addExamples } from "../help-examples.js";
import { defineOneOff, type Outcome } from "../one-off.js";

const LIST_FOOTER = 'Show one with "attime tools ID", and run it over a file with "attime run ID FILE".';

/** `attime tools` */
export const defineTools: DefineCommand = (command) => {
  command
    .description("Lists the tools that run, serve and mcp offer, or shows one's contract.")
    .argument("[ID]", "a tool's id, with @VERSION for one that is not the newest");
  addExamples(command, "attime tools", "attime tools duration-application-check@1.0.0 --json");
  defineOneOff(command, { tool: "ID" }, tools);
};

const titleOf = ({ id, version, description }: Manifest) => [...heading(`${id}@${version}`), ...paragraph(description)];

function tools(name: string | undefined): Outcome {
  if (name === undefined) {
    const manifests = TOOLS.map(({ manifest }) => manifest);
    return { answer: { tools: manifests }, report: () => [...manifests.map(titleOf), [[LIST_FOOTER]]] };
  }
  const { manifest } = toolNamed(name);
  return { answer: manifest, report: () => reportManifest(manifest) };
}

function fieldFacts({ properties = {} }: JsonSchema, required: readonly string[] = []): Fact[] {
  return Object.entries(properties).map(([name, schema]) => {
    const choices = Array.isArray(schema.enum) && `One of: ${schema.enum.map(String).join(", ")}.`;
    const words = [required.includes(name) && "Required.", schema.description, choices].filter(Boolean);
    return [name, words.join(" ") || `${schema.type}`];
  });
}

function reportManifest(manifest: Manifest): Report {
  const { input_schema, output_schema, examples, limits } = manifest;
  const example = Object.values(examples[0] ?? {}).map((side) => ["  ", JSON.stringify(side)]);
  return [
    titleOf(manifest),
    section("Input", facts(fieldFacts(input_schema, input_schema.required))),
    section("Answer", facts(fieldFacts(output_schema))),
    section("Rules", bullets(manifest.semantics)),
    section("Not covered", bullets(manifest.unsupported_operations)),
    section("Limits", facts(Object.entries(limits).map(([name, limit]) => [name, String(limit)]))),
    section("An input and its answer", example),
  ];
}
