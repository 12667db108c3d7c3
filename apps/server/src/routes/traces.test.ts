import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { OTLPTraceExporter } from "@opentelemetry/exporter-trace-otlp-http";
import { BasicTracerProvider, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-base";
import { expect, it } from "vitest";
import { expectError, send } from "../../test/client.js";
import { serviceForTest } from "../../test/services.js";
import { MAX_EXPORT_BYTES } from "./traces.js";

const headers = { authorization: "Bearer t" };
const text = (role: string, content: string) => ({ role, parts: [{ type: "text", content }] });
const ASKED = text("user", "Secret sales for yesterday.");
const calling = (date: string) => ({
  role: "assistant",
  parts: [{ type: "tool_call", id: "1", name: "sales_report", arguments: { date, team: "secret" } }],
});

const findingsIn = (log: string[]) => log.map((line) => JSON.parse(line)).flatMap(({ finding }) => finding ?? []);

it.each(["none", "gzip"])("audits what the real exporter sends, with compression %s", async (compression) => {
  const { url, log } = await serviceForTest({ zone: "Europe/Berlin", token: "t" });
  const exporter = new OTLPTraceExporter({ url: `${url}/v1/traces`, headers, compression: compression as never });
  const provider = new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] });
  const steps = [
    [[ASKED], calling("2025-10-08")],
    // The next step has that call in its history, and arrives in an export of its own.
    [[ASKED, calling("2025-10-08")], text("assistant", "There were 7.")],
    [[ASKED], calling("2026-10-08")],
  ];
  for (const [input, output] of steps) {
    const attributes = {
      "gen_ai.operation.name": "chat",
      "gen_ai.input.messages": JSON.stringify(input),
      "gen_ai.output.messages": JSON.stringify([output]),
    };
    provider
      .getTracer("agent")
      .startSpan("chat", { attributes, startTime: new Date("2026-10-09T15:40:00Z") })
      .end();
  }
  await provider.forceFlush();
  await provider.shutdown();

  expect(findingsIn(log)).toMatchObject([{ tool: "sales_report", causes: ["wrong-year"], trace: expect.any(String) }]);
  expect(log.join("")).not.toMatch(/secret/i);
  expect((await send(`${url}/metrics`, { headers })).text.match(/^attime_audit.*/gm)?.sort()).toEqual([
    'attime_audit_calls_total{verdict="right"} 1',
    'attime_audit_calls_total{verdict="wrong"} 1',
    'attime_audit_findings_total{cause="wrong-year"} 1',
  ]);
});

it.each(["ai-sdk-6", "ai-sdk-7", "gen-ai", "langfuse", "openinference"])(
  "finds the one mistake in the spans of %s",
  async (name) => {
    const { url, log } = await serviceForTest({ zone: "Europe/Berlin" });
    const body = readFileSync(new URL(`../../../../packages/audit/test/traces/otlp-${name}.jsonl`, import.meta.url));
    expect(await send(`${url}/v1/traces`, { body })).toMatchObject({ status: 200, text: "{}" });
    expect(findingsIn(log)).toHaveLength(1);
  },
);

it("refuses what it cannot read, and says what to send", async () => {
  const { url } = await serviceForTest({ token: "t" });
  const post = (body: string | Buffer, more = {}) =>
    send(`${url}/v1/traces`, { body, headers: { ...headers, ...more } });
  const [large, gzip] = ["{}".padEnd(MAX_EXPORT_BYTES + 1), { "content-encoding": "gzip" }];
  expectError(await post("{}", { authorization: undefined }), 401, "unauthorized", "authorization");
  expect(
    expectError(
      await post("x", { "content-type": "application/x-protobuf" }),
      415,
      "unsupported_media_type",
      "content-type",
    ),
  ).toContain("http/json");
  expectError(await post("{"), 400, "invalid_input", "request");
  expectError(await post("{}", gzip), 400, "invalid_input", "request");
  expectError(await post(gzipSync(large), gzip), 413, "payload_too_large", "request");
  expect(expectError(await post(large), 413, "payload_too_large", "request")).toContain("fewer spans");
  expect((await post(large.slice(0, -1))).status).toBe(200);
});

it("does not blame a step that reads a part of a window, as it may never see the next", async () => {
  const { url, log } = await serviceForTest({ zone: "UTC" });
  const call = {
    type: "tool_call",
    name: "search_logs",
    arguments: { start: "2026-10-01T00:00:00Z", end: "2026-10-02T00:00:00Z" },
  };
  const attributes = {
    "gen_ai.input.messages": [text("user", "Show errors from October 1 through October 3.")],
    "gen_ai.output.messages": [{ role: "assistant", parts: [call] }],
  };
  const spans = [{ startTimeUnixNano: "1791560400000000000", attributes }];
  await send(`${url}/v1/traces`, { body: JSON.stringify({ resourceSpans: [{ scopeSpans: [{ spans }] }] }) });
  expect(findingsIn(log)).toEqual([]);
  expect((await send(`${url}/metrics`)).text).toContain('attime_audit_calls_total{verdict="unchecked"} 1');
});
