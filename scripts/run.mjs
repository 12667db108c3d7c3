// Stands behind the root's npm scripts, and an install from a git URL: sets the checkout up, then does the job.
import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { CLI, LIBRARIES, pack } from "./pack.mjs";
import { ROOT, setUp } from "./set-up.mjs";

const PARENT_POLL_MS = 200;

// npm runs a script in the root, wherever it was called from.
const callerFolder = process.env.INIT_CWD ?? process.cwd();

/** Runs a script in this process, which leaves nothing to relay: its streams, signals and exit status are ours. */
async function become(script, args, folder) {
  process.chdir(folder);
  process.argv = [process.execPath, join(ROOT, script), ...args];
  await import(pathToFileURL(process.argv[1]));
}

/** npm passes a signal to the shell between us. Debian's dies without passing it on, which would orphan a server. */
function stopWithParent() {
  const parent = process.ppid;
  const timer = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(timer);
    process.kill(process.pid, "SIGTERM");
  }, PARENT_POLL_MS).unref();
}

const JOBS = {
  start: (args) => become("apps/cli/dist/attime.js", args, callerFolder),
  test: (args) => become("node_modules/vitest/vitest.mjs", ["run", "--project", "unit", ...args], ROOT),
  bench: (args) => become("bench/run.mjs", args, ROOT),
  tarballs: ([path]) => {
    const folder = path === undefined ? join(ROOT, "tarballs") : resolve(callerFolder, path);
    pack(folder, [...LIBRARIES, CLI]);
    for (const name of readdirSync(folder)) if (/^time-.*\.tgz$/.test(name)) console.log(join(folder, name));
  },
};

const [job, ...args] = process.argv.slice(2);
// `pnpm install` fires `prepare` too, and set-up runs `pnpm install`.
const isInsidePnpmInstall = job === "prepare" && process.env.npm_config_user_agent?.startsWith("pnpm/");

stopWithParent();
if (!isInsidePnpmInstall) await setUp();
await JOBS[job]?.(args);
