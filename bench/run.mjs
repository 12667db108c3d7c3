// Usage: run.mjs [SUITE...] [--strict] [--write]
// --strict fails if a target, with any slack that it has, is missed.
// --write puts each suite's tables in docs/performance.md, in place of its last ones.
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
const MACHINE = `Node ${process.versions.node} on ${process.platform}, with ${cpus().length} cores of ${cpus()[0].model}.`;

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

/** Replaces what the page has from the comment that names `part` up to the next comment. */
function write(part, text) {
  const place = new RegExp(`(?<=<!-- ${part} -->\n)[\\s\\S]*?(?=<!--)`);
  writeFileSync(PAGE, readFileSync(PAGE, "utf8").replace(place, `\n${text}\n\n`));
}

const options = { strict: { type: "boolean" }, write: { type: "boolean" } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
if (positionals.some((name) => !SUITES.includes(name))) fail(`The suites are ${SUITES.join(", ")}.`);

const results = [];
for (const suite of positionals.length > 0 ? positionals : SUITES) {
  const result = await measure(suite);
  results.push(result);
  if (values.write) write(suite, toMarkdown(result.tables));
}
if (values.write) write("machine", MACHINE);

const targets = results.flatMap((result) => result.targets);
const tables = toMarkdown(results.flatMap((result) => result.tables));
process.stdout.write(`${MACHINE}\n\n${summaryOf(targets)}\n\n${tables}\n`);
if (values.strict && !targets.every(({ isMet, isHeld = isMet }) => isHeld)) process.exitCode = 1;
