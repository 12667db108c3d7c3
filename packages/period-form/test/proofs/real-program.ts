import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { afterAll } from "vitest";

const START_TIMEOUT_MS = 180_000;

/** A port on loopback that nothing listens on. */
export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as { port: number };
  await once(server.close(), "close");
  return port;
}

/** A folder for one program's files, and a way to start that program. Both end with the file's or the group's tests. */
export function realProgram() {
  const folder = mkdtempSync(join(tmpdir(), "time-proof-"));
  let stop = async () => {};
  afterAll(async () => {
    await stop();
    rmSync(folder, { recursive: true, force: true });
  });

  /** Resolves once `readyUrl` answers. */
  async function start([command, ...args]: string[], readyUrl: string, options = {}) {
    const server = spawn(command, args, { cwd: folder, ...options });
    let log = "";
    for (const stream of [server.stdout, server.stderr]) stream.on("data", (text) => (log += text));
    await once(server, "spawn");
    stop = async () => void (server.kill("SIGKILL") && (await once(server, "exit")));
    for (
      const deadline = Date.now() + START_TIMEOUT_MS;
      server.exitCode === null && Date.now() < deadline;
      await setTimeout(100)
    ) {
      if ((await fetch(readyUrl).catch(() => undefined))?.ok) return;
    }
    throw new Error(`${command} did not start:\n${log}`);
  }
  return { folder, start };
}
