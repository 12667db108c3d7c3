import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { testInstalledCommand } from "./installed-command.js";
import { emptyFolder, freshClone, outputOf, ROOT, readJson, run } from "./outside.js";

const LIBRARIES = readdirSync(join(ROOT, "packages")).map((name) => readJson(ROOT, "packages", name, "package.json"));
const ENTRIES = LIBRARIES.flatMap(({ name, exports }) =>
  Object.keys(exports).flatMap((key) => (key.endsWith(".json") ? [] : [name + key.slice(1)])),
);
const ADAPTERS = ["ai-sdk", "langchain", "openai-agents"].map((name) => `@time/bind/${name}`);

let clone: string;
let tarballs: string[];
const isCommand = (path) => path.includes("time-cli-");

beforeAll(async () => {
  clone = await freshClone();
  tarballs = (await outputOf(clone, "npm", "run", "-s", "tarballs", "--", emptyFolder())).trim().split("\n");
}, 1_800_000);

describe("a fresh clone", () => {
  it("runs the command in the caller's folder, with its output and its status alone", async () => {
    const folder = join(clone, "elsewhere");
    mkdirSync(folder);
    writeFileSync(join(folder, "period.json"), '{"argument": "range", "spelling": "lookback"}');
    const args = ["check-call", '{"range": "1h"}', "--window", "2h", "--period", "period.json", "--json"];
    const { status, stdout, stderr } = await run(folder, "npm", "start", "-s", "--", ...args);
    expect([status, JSON.parse(stdout).fix, stderr]).toEqual([1, [{ range: "2h" }], ""]);
  });

  it("runs tests", async () => {
    expect(await outputOf(clone, "npm", "test", "--", "packages/duration")).toMatch(/\d+ passed/);
  });

  it("is left as git had it", async () => {
    expect(await outputOf(clone, "git", "status", "--short", "--", ".", ":!elsewhere")).toBe("");
  });
});

/** Installs tarballs into a new project, with no network and an empty cache. */
async function installOffline(manager, paths, project = emptyFolder()) {
  writeFileSync(join(project, "package.json"), "{}");
  const [cache, store] = [emptyFolder(), emptyFolder()];
  const command =
    manager === "npm"
      ? ["npm", "install", "--cache", cache]
      : [join(clone, ".tools/node_modules/.bin/pnpm"), "add", "--cache-dir", cache, "--store-dir", store];
  await outputOf(project, ...command, "--offline", ...paths);
  return project;
}

describe.each(["npm", "pnpm"])("with %s, offline", (manager) => {
  it.each(LIBRARIES)("$name installs alone", async ({ name }) => {
    const tarball = tarballs.find((path) => path.includes(`time-${name.slice("@time/".length)}-`));
    const project = await installOffline(manager, [tarball]);
    const entries = ENTRIES.filter((entry) => `${entry}/`.startsWith(`${name}/`) && !ADAPTERS.includes(entry));
    const script = `for (const entry of ${JSON.stringify(entries)}) import(entry).then(() => console.log(typeof require(entry)))`;
    expect(await outputOf(project, process.execPath, "-e", script)).toBe("object\n".repeat(entries.length));
  });

  it("the command installs alone", async () => {
    const project = await installOffline(manager, tarballs.filter(isCommand));
    const args = ["check", "2024-01-31T10:00:00Z", "P1M", "2024-02-29T10:00:00Z"];
    expect(await outputOf(project, join(project, "node_modules/.bin/attime"), ...args)).toMatch(/^✓ Valid/);
  });

  it("several take one another's values and errors", async () => {
    const project = await installOffline(
      manager,
      tarballs.filter((path) => /time-(bind|instant|period-form)-/.test(path)),
    );
    const script = `
      const { bindCall } = require("@time/bind");
      const binding = { period: require("@time/period-form/presets").toPeriod("prometheus.query_range") };
      const turn = { now: "2026-10-09T15:40:00Z", zone: "Europe/Berlin" };
      console.log(bindCall({ window: "yesterday" }, binding, turn).calls[0].start);
      try { bindCall({}, binding, {}); } catch (error) { console.log(require("@time/instant").isTimeError(error)); }`;
    expect(await outputOf(project, process.execPath, "-e", script)).toBe("2026-10-07T22:00:00.000Z\ntrue\n");
  });
});

describe("the libraries' tarballs together", () => {
  const project = emptyFolder();
  const node = (...args) => outputOf(project, process.execPath, ...args);

  beforeAll(() =>
    installOffline(
      "npm",
      tarballs.filter((path) => !isCommand(path)),
      project,
    ),
  );

  async function expectSameNames(entry) {
    const imported = await node("-e", `import("${entry}").then((all) => console.log(Object.keys(all).join()))`);
    expect(imported).toMatch(/\w/);
    expect(await node("-p", `Object.keys(require("${entry}")).sort().join()`)).toBe(imported);
  }

  it("bring no other package", () => {
    expect(readdirSync(join(project, "node_modules/@time"))).toHaveLength(LIBRARIES.length);
    const installed = Object.keys(readJson(project, "package-lock.json").packages);
    expect(installed.filter((path) => path !== "" && !path.startsWith("node_modules/@time/"))).toEqual([]);
  });

  it.each(ENTRIES.filter((entry) => !ADAPTERS.includes(entry)))("give %s to import and to require", expectSameNames);

  it.each(["mts", "cts"])("compile and run in a strict .%s file", async (extension) => {
    const source = `
      import { checkDurationApplication } from "@time/claim-check/v1";
      import { isTimeError } from "@time/instant";
      import { planCalls } from "@time/period-form";
      import { toPeriod } from "@time/period-form/presets";
      import { resolveWindow } from "@time/range/resolve";

      const context = { now: "2026-10-09T15:40:00Z", zone: "Europe/Berlin" };
      const plan = planCalls(resolveWindow("yesterday", context), toPeriod("prometheus.query_range"), context);
      console.log(plan.refused ?? plan.calls[0].values.start);
      const rules = { direction: "add", offset_policy: "utc", rollover: "clamp" } as const;
      try {
        // @ts-expect-error: a start is text
        checkDurationApplication({ ...rules, start: 0, duration: "P1D", claim: { result: context.now } });
      } catch (error) {
        console.log(isTimeError(error) && error.field);
      }`;
    writeFileSync(join(project, `use.${extension}`), source);
    await node(join(clone, "node_modules/typescript/bin/tsc"), "--strict", "--module", "node16", `use.${extension}`);
    expect(await node(`use.${extension.replace("t", "j")}`)).toBe("2026-10-07T22:00:00.000Z\nstart\n");
  });

  it("give each adapter, once its framework is installed", async () => {
    const peers = ["ai", "@langchain/core", "@openai/agents", "zod"].map(
      (name) => `${name}@${readJson(clone, "packages/bind/node_modules", name, "package.json").version}`,
    );
    await outputOf(project, "npm", "install", ...peers);
    for (const adapter of ADAPTERS) await expectSameNames(adapter);
  });
});

describe("the command's tarball", () => {
  const prefix = emptyFolder();
  beforeAll(async () => {
    await outputOf(prefix, "npm", "install", "-g", "--prefer-offline", "--prefix", prefix, tarballs.find(isCommand));
  });
  testInstalledCommand(() => join(prefix, "bin/attime"));
});
