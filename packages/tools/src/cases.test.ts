import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { answer, toolOf } from "../test/answer.js";
import { schemaErrors } from "../test/schema-errors.js";

const FOLDER = new URL("../test/cases/", import.meta.url);

const files = readdirSync(FOLDER).filter((file) => file.endsWith(".jsonl"));

describe.each(files)("%s", (file) => {
  const lines = readFileSync(new URL(file, FOLDER), "utf8").trim().split("\n");
  const cases = lines.map((line, index) => ({ line: index + 1, ...JSON.parse(line) }));

  it.each(cases)("line $line: $name", ({ tool: id, version, input, expect: expected }) => {
    const tool = toolOf(id, version);
    const actual = answer(tool, input);
    if (expected.error) {
      expect(actual.error?.code).toBe(expected.error.code);
      expect(`${actual.error.field}.`.slice(0, expected.error.field.length + 1)).toBe(`${expected.error.field}.`);
      expect(actual.error.message).not.toBe("");
      return;
    }

    expect(actual.error).toBeUndefined();
    expect(schemaErrors(tool.manifest.input_schema, input)).toEqual([]);
    expect(schemaErrors(tool.manifest.output_schema, actual)).toEqual([]);
    if ("reference_version" in expected) expect(actual).toEqual(expected);
    for (const [key, value] of Object.entries<string[]>(expected)) {
      if (key === "causes" || key === "likely_causes") {
        expect([...actual[key]].sort()).toEqual([...value].sort());
      } else {
        expect({ [key]: actual[key] ?? null }).toEqual({ [key]: value });
      }
    }
  });
});
