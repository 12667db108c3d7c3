// Usage: run.mjs [SUITE...] [--strict] [--write]
// --strict fails if a target, with any slack that it has, is missed.
// --write puts the results in docs/performance.md.
import { fork } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { program } from "./harness/programs.mjs";
import { summaryOf, toMarkdown } from "./harness/report.mjs";

const SUITES = [
  "check",
  "zones",
  "zoned-check",
  "find",
  "plan",
  "batch",
  "audit",
  "guard",
  "service",
  "start",
  "sizes",
];
const PAGE = new URL("../docs/performance.md", import.meta.url);
const RESULTS = /(?<=<!-- results -->\n)[\s\S]*(?=<!-- end of results -->)/;

function fail(message) {
  console.error(message);
  process.exit(2);
}

/** Each suite has a process of its own, so that what the compiler learnt in one does not colour the next. */
async function measure(suite) {
  console.error(`Measuring ${suite}`);
  const child = fork(program("measure-suite.mjs"), [suite], { env: { ...process.env, TZ: "UTC" } });
  let result;
  child.on("message", (message) => {
    result = message;
  });
  await once(child, "close");
  return result ?? fail(`The suite ${suite} failed.`);
}

const options = { strict: { type: "boolean" }, write: { type: "boolean" } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
if (positionals.some((name) => !SUITES.includes(name))) fail(`The suites are ${SUITES.join(", ")}.`);
if (values.write && positionals.length > 0) fail("--write replaces every result, so name no suite.");

const results = [];
for (const suite of positionals.length > 0 ? positionals : SUITES) results.push(await measure(suite));

const targets = results.flatMap((result) => result.targets);
const machine = `Node ${process.versions.node} on ${process.platform}, with ${cpus().length} cores of ${cpus()[0].model}.`;
const tables = toMarkdown(results.flatMap((result) => result.tables));
process.stdout.write(`${machine}\n\n${summaryOf(targets)}\n\n${tables}\n`);
if (values.write) writeFileSync(PAGE, readFileSync(PAGE, "utf8").replace(RESULTS, `\n${machine}\n\n${tables}\n\n`));
if (values.strict && !targets.every(({ isMet, isHeld = isMet }) => isHeld)) process.exitCode = 1;
