import { type Listing, suggestConfig, ToolLister } from "@time/bind/proxy";
import { version } from "../../../package.json";
import { printableLines } from "../../terminal/printable.js";
import { type Connect, LOST_STATUS } from "../../transport/server-link.js";
import { stopOnSignals } from "../../transport/signals.js";
import { warn } from "./warn.js";

// Long enough for npx or uvx to fetch the server first.
const MAX_WAIT_SEC = 120;

/** Prints a draft config for a server's tools. Gives the exit status. */
export async function suggest(connect: Connect): Promise<number> {
  const lister = new ToolLister((line) => server.send(line));
  const server = connect(async (line) => lister.fromServer(line));
  stopOnSignals(server);
  const { tools, failure } = await new Promise<Listing>((resolve) => {
    const fail = (reason: string) => resolve({ tools: [], failure: reason });
    setTimeout(fail, MAX_WAIT_SEC * 1000, `it gave no answer in ${MAX_WAIT_SEC} seconds`).unref();
    void server.ended.then(({ reason }) => fail(reason));
    void lister.list({ name: "attime", version }).then(resolve);
  });
  server.stop();
  await server.ended;
  if (failure !== undefined) {
    warn(`the server did not list its tools: ${failure}`);
    return LOST_STATUS;
  }

  const draft = suggestConfig(tools);
  const count = Object.keys(draft.tools).length;
  process.stdout.write(`${printableLines(JSON.stringify(draft, null, 2))}\n`);
  warn(`tools that look time-bound: ${count} of ${tools.length}.${count > 0 ? ' Confirm their "guesses".' : ""}`);
  return 0;
}
