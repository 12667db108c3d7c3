// Runs the manual's examples against the build. In what a page shows, `…` stands for text that it leaves out.
import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { anchorsOf, blocksOf, linksOf, PAGES, ROOT } from "./pages.js";

const env = { ...process.env, NO_COLOR: "1", FORCE_COLOR: undefined, NODE: process.execPath };

function run(program, args, cwd) {
  return new Promise((resolve) => {
    const child = execFile(program, args, { cwd, env }, (error, stdout, stderr) => resolve({ error, stdout, stderr }));
    child.stdin.end();
  });
}

/** Line breaks and runs of spaces do not count, so that a page may wrap what it shows. */
function expectShown(printed, shown) {
  const squeeze = (text) => text.replace(/\s+/g, " ").trim();
  const parts = squeeze(shown)
    .split(/ ?… ?/)
    .map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  if (!new RegExp(`^${parts.join(".*?")}$`).test(squeeze(printed))) expect(printed).toBe(shown);
}

/** What a module says that it prints: the comment at the end of a line that logs, and the comment lines right under it. */
function commentedOutput(code) {
  // One that logs nothing itself ends with what the modules that it imports print.
  if (!code.includes("console.log")) return (/(?:\n\/\/.*)+\n$/.exec(code)?.[0] ?? "").replace(/^\/\//gm, "");
  const comments = [...code.matchAll(/console\.log\([\s\S]*?\);(?: \/\/(.*))?((?:\n *\/\/.*)*)$/gm)];
  return comments.map(([, inline = "", below]) => inline + below.replace(/\n *\/\//g, "\n")).join("\n");
}

const MODULES = PAGES.flatMap((page) => [...blocksOf(page, "js"), ...blocksOf(page, "ts")]);

test.concurrent.each(MODULES)("$place prints what it says", async ({ code }) => {
  const program = ts.transpile(code, { module: ts.ModuleKind.ESNext, target: ts.ScriptTarget.ES2022 });
  // Every package and framework can be imported from there.
  const { error, stdout } = await run(process.execPath, ["--input-type=module", "-e", program], join(ROOT, "examples"));
  expect(error).toBeNull();
  expectShown(stdout, commentedOutput(code));
});

const ATTIME = 'attime() { "$NODE" apps/cli/dist/attime.js "$@"; }\n';

test.concurrent.each(PAGES.flatMap((page) => blocksOf(page, "console")))("$place is real output", async ({ code }) => {
  const commands = [...code.matchAll(/^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)/gm)];
  expect(commands).not.toHaveLength(0);
  for (const [, command, shown] of commands) {
    const { stdout, stderr } = await run("sh", ["-c", ATTIME + command.replace(/^npm start -s --/, "attime")], ROOT);
    expectShown(stdout + stderr, shown);
  }
});

test.each(PAGES)("the links of %s lead somewhere", (page) => {
  const broken = linksOf(page).filter((link) => {
    const [path, anchor] = link.split("#");
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});
