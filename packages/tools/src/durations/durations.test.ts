import { expect, test } from "vitest";
import contract from "../../test/duration-application-check.1.0.0.json" with { type: "json" };
import { findTool } from "../catalog.js";
import type { JsonSchema } from "../contract/tool.js";
import { durationApplyTool } from "./apply.js";
import { durationBetweenTool } from "./between.js";
import { durationCheckV2Tool } from "./check-v2.js";

const ZONED_TOOLS = [durationCheckV2Tool, durationApplyTool, durationBetweenTool].map((tool) => ({
  id: tool.manifest.id,
  tool,
  example: tool.manifest.examples[0]?.input,
}));

test("1.0.0 publishes its fixed contract, and only prose beside it", () => {
  const prose = expect.arrayContaining([expect.any(String)]);
  expect(findTool(contract.id, contract.version)?.manifest).toEqual({
    ...contract,
    description: expect.any(String),
    supported_operations: prose,
    unsupported_operations: prose,
    semantics: prose,
  });
});

function undescribed(schema: JsonSchema): string[] {
  return Object.entries(schema.properties ?? {}).flatMap(([key, property]) => [
    ...(property.description ? [] : [key]),
    ...undescribed(property),
  ]);
}

test.each(ZONED_TOOLS)("$id describes every property", ({ tool }) => {
  expect([tool.manifest.input_schema, tool.manifest.output_schema].flatMap(undescribed)).toEqual([]);
});

test.each(ZONED_TOOLS)("$id takes the keys and the choices that its schema lists", ({ tool, example }) => {
  const properties = Object.entries(tool.manifest.input_schema.properties ?? {});
  expect(() => tool.execute({ ...example, other: 1 })).toThrow(`one of: ${properties.map(([key]) => key).join(", ")}.`);
  for (const [key, property] of properties.filter(([, property]) => property.enum)) {
    expect(() => tool.execute({ ...example, [key]: "other" })).toThrow(
      `one of ${(property.enum as string[]).join(", ")}, but`,
    );
  }
});

const AT_SIZE: Record<string, (size: number) => object> = {
  max_duration_chars: (size) => ({ duration: `P${"1D".padStart(size - 1, "0")}` }),
  max_timestamp_chars: (size) => ({ start: `${"2026-01-01T00:00:00Z[note=".padEnd(size - 1, "x")}]` }),
  max_holidays: (size) => ({ business_days: { holidays: Array(size).fill("2026-12-25") } }),
};

test.each(ZONED_TOOLS)("$id keeps to each limit that it publishes", ({ tool }) => {
  const example = tool.manifest.examples[1]?.input;
  for (const [name, limit] of Object.entries(tool.manifest.limits)) {
    expect(() => tool.execute({ ...example, ...AT_SIZE[name]?.(limit) })).not.toThrow();
    expect(() => tool.execute({ ...example, ...AT_SIZE[name]?.(limit + 1) })).toThrow(`at most ${limit} `);
  }
});
