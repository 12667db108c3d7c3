import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { answer, toolOf } from "../../../../../packages/tools/test/answer.js";
import { type Json, jsonLines, parseLines, run, toTable } from "../../../test/run.js";

// The catalog's own tests hold its answers to these cases. Here the built command must give the catalog's answers.
const FOLDER = new URL("../../../../../packages/tools/test/cases/", import.meta.url);

const cases = readdirSync(FOLDER)
  .filter((file) => file.endsWith(".jsonl"))
  .flatMap((file) => parseLines(readFileSync(new URL(file, FOLDER), "utf8")));
const targetOf = ({ tool, version }: Json) => `${tool}@${version}`;

describe.each([...new Set(cases.map(targetOf))])("%s", (target) => {
  const tool = toolOf(...(target.split("@") as [string, string]));
  const inputs: Json[] = cases.filter((one) => targetOf(one) === target).map(({ input }) => input);

  it("answers every case as the catalog does", async () => {
    const expected = inputs.map((input, index) => {
      const answered = answer(tool, input);
      return answered.error ? { line: index + 1, ...answered } : answered;
    });
    expect((await run([target], jsonLines(inputs))).answers).toEqual(expected);
  });

  it("answers every sound case the same from a table, whose cells have lost their types", async () => {
    const sound = inputs.filter((input) => !/"error"|misspelled/.test(JSON.stringify(answer(tool, input))));
    const { answers } = await run([target], toTable(sound));
    // A fix repeats the call's other arguments, whose types no period knows.
    const withoutFix = ({ fix: _fix, ...rest }: Json) => rest;
    expect(answers.map(withoutFix)).toEqual(sound.map((input) => withoutFix(answer(tool, input))));
  });
});
