// A proxy with a test at both of its ends.
import { setImmediate as settle } from "node:timers/promises";
import type { Turn } from "../src/index.js";
import { createProxy, type Finding } from "../src/proxy/index.js";
import { BERLIN, METRICS } from "./made-up-tools.js";

const INTEGER = { type: "integer" };

export const METRICS_TOOL = {
  name: "metrics",
  inputSchema: { type: "object", properties: { query: { type: "string" }, start: INTEGER, end: INTEGER } },
  annotations: { readOnlyHint: true },
};

export const textResult = (text: string) => ({ content: [{ type: "text", text }] });

/** A proxy that binds `metrics`, and has yet to see a message. */
export function newProxy(binding: object = {}, options: object = {}) {
  const lines = { toServer: [] as string[], toClient: [] as string[], log: [] as string[] };
  const findings: Finding[] = [];
  const clock: { turn: Turn } = { turn: BERLIN };
  const proxy = createProxy({
    config: { tools: { metrics: { period: METRICS, ...binding } } },
    turn: () => clock.turn,
    toServer: (line) => lines.toServer.push(line),
    toClient: (line) => lines.toClient.push(line),
    log: (line) => lines.log.push(line),
    onFinding: (finding) => findings.push(finding),
    ...options,
  });
  const end = (send: (line: string) => void, received: string[]) => ({
    async send(message: object | string) {
      send(typeof message === "string" ? message : JSON.stringify({ jsonrpc: "2.0", ...message }));
      await settle();
    },
    /** The lines that have arrived since the last look. */
    lines: () => received.splice(0),
    messages: () => received.splice(0).map((line) => JSON.parse(line)),
  });
  const client = end((line) => proxy.fromClient(line), lines.toClient);
  const server = end((line) => proxy.fromServer(line), lines.toServer);
  const call = (args: object | undefined, rest: object = {}, id: unknown = 1) =>
    client.send({ id, method: "tools/call", params: { name: "metrics", arguments: args, ...rest } });
  return { proxy, client, server, call, clock, findings, log: lines.log };
}

/** The same, after the handshake and the proxy's own listing. */
export async function startedProxy(binding: object = {}, tools: readonly object[] = [METRICS_TOOL]) {
  const ends = newProxy(binding);
  await ends.client.send({ method: "notifications/initialized" });
  await ends.server.send({ id: ends.server.messages()[1].id, result: { tools } });
  return ends;
}
