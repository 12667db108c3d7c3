import { once } from "node:events";
import { createServer, type Socket } from "node:net";
import { describe, expect, it, onTestFinished } from "vitest";
import { outcomeOf, startAttime } from "../../test/attime.js";
import { CONFIG, connect, FIVE_DAYS, METRICS_SERVER, proxyArgs } from "../../test/proxy/connect.js";
import { ChildLink } from "./child-link.js";
import { MAX_MESSAGE_LENGTH } from "./lines.js";

const inFrontOf = (script: string, ...args: string[]) => proxyArgs("--", process.execPath, "-e", script, "--", ...args);

/** Sends a text to a script, and leaves only when that has printed a whole line. */
function converse(script: string, input: string) {
  const proxy = startAttime(inFrontOf(script));
  proxy.stdin.on("error", () => {}).write(input);
  proxy.stdout.on("data", (chunk) => chunk.includes("\n") && proxy.stdin.end());
  return outcomeOf(proxy);
}

it("passes on the child's arguments, environment, standard error and exit status", async () => {
  const script = "console.error(process.env.SECRET, process.argv.slice(1).join('|')); process.exit(7)";
  const proxy = startAttime(inFrontOf(script, "--zone", "-15m", "a b;$HOME"), { env: { SECRET: "kept" } });
  const stderr = "kept --zone|-15m|a b;$HOME\nattime proxy: the server exited with status 7\n";
  expect(await outcomeOf(proxy)).toEqual({ status: 7, stdout: "", stderr });
});

it("relays every byte, in both directions", async () => {
  const input = `{ "method":"a", "params":[9007199254740993, 1.0, "\u2028${"é😀".repeat(300_000)}"] }\r\nnot JSON\n\n`;
  expect(await converse("process.stdin.pipe(process.stdout)", input)).toEqual({ status: 0, stdout: input, stderr: "" });
});

it("takes a message at the limit, and refuses a longer one", async () => {
  const count = "let n = 0; process.stdin.on('data', (b) => { n += b.length; if (b.includes(10)) console.log(n) })";
  const send = (length: number) => converse(count, `${"x".repeat(length)}\n`);
  expect((await send(MAX_MESSAGE_LENGTH)).stdout).toBe(`${MAX_MESSAGE_LENGTH + 1}\n`);
  expect(await send(MAX_MESSAGE_LENGTH + 1)).toMatchObject({ status: 1, stderr: expect.stringContaining("limit") });
});

it("reports an error in handling the child's line", async () => {
  const link = new ChildLink(process.execPath, ["-e", "console.log('{}')"], () => Promise.reject(new TypeError("bug")));
  expect(await link.ended).toEqual({ reason: "the proxy failed unexpectedly: TypeError: bug", status: 1 });
});

it("gives errors, and no hang, when the child dies", async () => {
  const { client } = await connect(["--config", CONFIG, "--", ...METRICS_SERVER]);
  const call = (query: string, window: string) =>
    client.callTool({ name: "query_range", arguments: { query, window } });
  const outcomes = await Promise.allSettled([call("wait", FIVE_DAYS), call("wait", "1h"), call("crash", "1h")]);
  const died = { reason: { message: expect.stringContaining("the server exited with status 3") } };
  expect(outcomes).toMatchObject([died, died, died]);
});

describe.skipIf(process.platform === "win32")("a server behind a launcher, deaf to its input and to SIGTERM", () => {
  it.each([
    ["closes its end", (proxy) => proxy.stdin.end()],
    ["sends SIGTERM", (proxy) => proxy.kill("SIGTERM")],
    ["stops reading", (proxy) => proxy.stdout.destroy()],
  ] as [string, (proxy: ReturnType<typeof startAttime>) => void][])(
    "is gone when the client %s",
    async (_how, leave) => {
      // The server holds a connection to the test for as long as it lives, and exits if the test does.
      const witness = createServer().listen(0, "127.0.0.1");
      await once(witness, "listening");
      const server = `process.on("SIGTERM", () => {}); process.stdout.on("error", () => {});
      setInterval(() => console.log("{}"), 50);
      require("net").connect(${(witness.address() as { port: number }).port}, "127.0.0.1").on("close", process.exit)`;
      const launcher = `require("child_process").spawn(process.execPath, ["-e", process.argv[1]], { stdio: "inherit" })`;
      const proxy = startAttime(inFrontOf(launcher, server));
      const [connection] = (await once(witness, "connection")) as [Socket];
      witness.close();
      onTestFinished(() => void connection.destroy());

      leave(proxy);
      await Promise.all([once(connection.resume(), "close"), once(proxy, "exit")]);
      expect(connection.readableEnded).toBe(true);
    },
  );
});
