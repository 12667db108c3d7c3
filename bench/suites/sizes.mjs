import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { atMost, byContender } from "../harness/report.mjs";

// A budget may give a tenth, where that makes the code plainer.
const SLACK = 1.1;

const BUDGETS = [
  { name: "`@time/claim-check/v1`", code: 'export * from "@time/claim-check/v1"', target: 4 },
  { name: "`convertForTool`", code: 'export { convertForTool } from "@time/period-form"', target: 10 },
];

/** Entries whose size is only reported. */
const ENTRIES = ["claim-check", "range/english", "period-form", "period-form/presets", "audit", "bind"];

/** What a browser bundle grows by, with all that the import brings, in kilobytes of 1,000 bytes. */
async function kilobytesOf(contents) {
  const stdin = { contents, resolveDir: fileURLToPath(new URL(".", import.meta.url)) };
  // The root's tsconfig would lead esbuild to the source, and not to what ships.
  const options = { tsconfigRaw: {}, bundle: true, minify: true, format: "esm", write: false, logLevel: "error" };
  const { outputFiles } = await build({ stdin, ...options });
  return gzipSync(outputFiles[0].contents, { level: 9 }).length / 1000;
}

function targetOf({ name, target }, size) {
  return { ...atMost(`${name}, minified and gzipped`, size, target, " kB"), isHeld: size <= target * SLACK };
}

export async function measure() {
  const sizeOf = async (entry) => [`\`@time/${entry}\``, await kilobytesOf(`export * from "@time/${entry}"`)];
  const sizes = Object.fromEntries(await Promise.all(ENTRIES.map(sizeOf)));
  const budgeted = await Promise.all(BUDGETS.map(async ({ name, code }) => [name, await kilobytesOf(code)]));
  return {
    targets: BUDGETS.map((budget, index) => targetOf(budget, budgeted[index][1])),
    tables: [
      byContender("Imports, minified and gzipped", { "Size (kB)": { ...Object.fromEntries(budgeted), ...sizes } }),
    ],
  };
}
