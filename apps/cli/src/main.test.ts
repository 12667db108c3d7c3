import { describe, expect, it } from "vitest";
import { version } from "../package.json";
import { attime } from "../test/attime.js";
import { typed } from "../test/shell.js";
import { COMMANDS } from "./command-list.js";

const namesUnder = (...headings) => headings.flatMap((heading) => COMMANDS[heading]).map(({ name }) => name);
const examplesIn = (help) => [...help.matchAll(/^ {2}\$ .*?attime (.*)$/gm)].map((example) => example[1]);

describe.concurrent("attime", () => {
  it("prints its version", async () => {
    expect(await attime(["--version"])).toEqual({ status: 0, stdout: `${version}\n`, stderr: "" });
  });

  it("ends a usage error with status 2, and shows control codes as text", async () => {
    const { status, stdout, stderr } = await attime(["--\u001b[2J"]);
    expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
    expect(stderr).toContain("error: unknown option '--\\u001b[2J'");
  });

  it("suggests the command that was meant", async () => {
    expect(await typed("chek")).toMatchObject({ status: 2, stderr: expect.stringContaining("Did you mean check?") });
  });

  it.each(namesUnder(...Object.keys(COMMANDS)))("has an example in the help of %s", async (name) => {
    const help = await typed(`${name} --help`);
    expect(examplesIn(help.stdout)[0]?.split(" ")[0]).toBe(name);
    expect(await typed(`help ${name}`)).toEqual({ ...help, status: 0 });
  });

  it.each(["", ...namesUnder("Durations:", "Windows:", "Reference:")])(
    "answers the examples of %s --help",
    async (name) => {
      const examples = examplesIn((await typed(`${name} --help`)).stdout);
      expect(examples).not.toHaveLength(0);
      for (const example of examples) {
        expect(await typed(example)).toEqual({
          status: expect.toBeOneOf([0, 1]),
          stdout: expect.stringMatching(/\w/),
          stderr: "",
        });
      }
    },
  );
});

describe.concurrent("colour", () => {
  const ADD = "add 2024-01-31T10:00:00Z P1D";
  // Gives the pipe the one method by which a terminal is told, as Node itself has it.
  const AS_TERMINAL = `import { WriteStream } from "node:tty"; process.stdout.hasColors = WriteStream.prototype.hasColors;`;
  const terminal = {
    NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(AS_TERMINAL)}`,
    TERM: "xterm",
    CI: undefined,
  };

  it.each([
    ["a terminal", ADD, terminal, true],
    ["a terminal with NO_COLOR", ADD, { ...terminal, NO_COLOR: "1" }, false],
    ["JSON on a terminal", `${ADD} --json`, terminal, false],
    ["a pipe", ADD, {}, false],
  ])("follows %s", async (_, line, env, inColour) => {
    const { stdout } = await typed(line, { env });
    expect(stdout).toContain("2024-02-01T10:00:00Z");
    expect(stdout.includes("\u001b[32m")).toBe(inColour);
  });
});
