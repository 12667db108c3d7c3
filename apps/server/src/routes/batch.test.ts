import { once } from "node:events";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import { BATCH, expectError, INPUT, linesOf, OUTPUT, open, responseTo, send } from "../../test/client.js";
import { serviceForSuite, serviceForTest } from "../../test/services.js";

// Their answers are more than a connection's buffers can hold.
const MANY = 150_000;
const manyRows = () => `${INPUT}\n`.repeat(MANY);

const service = serviceForSuite();

async function rowsAnswered(url: string): Promise<number> {
  const { text } = await send(`${url}/metrics`);
  return Number(/^attime_batch_rows_total\S*check",version="1.0.0"} (\d+)/m.exec(text)?.[1] ?? 0);
}

/** The number of rows answered, once it has stopped growing. */
async function rowsAnsweredAtRest(url: string): Promise<number> {
  const before = await rowsAnswered(url);
  await sleep(300);
  return (await rowsAnswered(url)) === before ? before : rowsAnsweredAtRest(url);
}

it.each(["application/x-ndjson", "application/jsonl", "Application/JSONLines; charset=UTF-8", "application/json"])(
  "answers %s row by row",
  async (type) => {
    const body = `\uFEFF${INPUT}\r\n\r\n{"start":\r\n[]\r\n${INPUT}`;
    const outcome = await send(service.url + BATCH, { headers: { "content-type": type }, body });
    expect(outcome.headers["content-type"]).toBe("application/x-ndjson; charset=utf-8");
    expect(linesOf(outcome).map((line) => JSON.parse(line))).toMatchObject([
      JSON.parse(OUTPUT),
      { line: 3, error: { code: "invalid_input" } },
      { line: 4, error: { code: "invalid_input" } },
      JSON.parse(OUTPUT),
    ]);
  },
);

it.each([0, 2])("refuses a JSON array, indented by %i, as a whole", async (indent) => {
  const body = `\uFEFF${JSON.stringify([JSON.parse(INPUT), JSON.parse(INPUT)], null, indent)}`;
  const message = expectError(await send(service.url + BATCH, { body }), 400, "invalid_input", "request");
  expect(message).toContain("expected JSON Lines, but found a JSON array");
});

it("answers no rows with no lines", async () => {
  for (const type of ["application/x-ndjson", undefined]) {
    const outcome = await send(service.url + BATCH, { headers: { "content-type": type }, body: "" });
    expect([outcome.status, outcome.text]).toEqual([200, ""]);
  }
});

it("lends rows its zone, but not its clock", async () => {
  const { url } = await serviceForTest({ zone: "Asia/Tokyo" });
  const body = '{"window": "yesterday", "now": "2025-01-02T00:00:00Z"}\n{"window": "yesterday"}\n';
  const lines = linesOf(await send(`${url}/v1/tools/window-resolve/versions/1.0.0/batch`, { body }));
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([{ zone: "Asia/Tokyo" }, { error: { field: "now" } }]);
});

it("answers a client that reads nothing until it has sent everything", async () => {
  const body = manyRows();
  const socket = connect(Number(new URL(service.url).port), "127.0.0.1");
  const head = `POST ${BATCH} HTTP/1.0\r\nHost: localhost\r\nContent-Type: application/x-ndjson`;
  if (!socket.write(`${head}\r\nContent-Length: ${body.length}\r\n\r\n${body}`)) await once(socket, "drain");
  expect((await text(socket)).split(`${OUTPUT}\n`)).toHaveLength(MANY + 1);
});

it("waits for a client that does not read, and stops for one that leaves", async () => {
  const { url, log } = await serviceForTest();
  const response = await responseTo(open(url + BATCH).end(manyRows()));
  expect(await rowsAnsweredAtRest(url)).toSatisfy((rows: number) => rows > 0 && rows < MANY);
  response.destroy();
  expect(await rowsAnsweredAtRest(url)).toBeLessThan(MANY);
  expect(log.join("")).toContain(`"route":"${BATCH}","status":499`);
  expect(log.join("")).not.toContain('"level":"error"');
});

it("ends with an error line, at the first row not answered, when its time is up", async () => {
  const { url } = await serviceForTest({ requestTimeout: 2 });
  const sent = open(url + BATCH).end(`${"\n".repeat(10)}${"{}\n".repeat(MANY * 4)}`);
  const response = await responseTo(sent);
  await sleep(2100);
  const lines = (await text(response)).trimEnd().split("\n");
  expect(JSON.parse(lines.at(-1) as string)).toEqual({
    line: lines.length + 10,
    error: { code: "unsupported_input", field: "request", message: expect.stringContaining("2 s are up") },
  });
});

it("refuses a batch while those in flight fill the spool, and takes it once they have gone", async () => {
  const body = `${INPUT}\n`.repeat(100);
  const { url } = await serviceForTest({ maxSpoolBytes: body.length * 1.5 });
  // Neither ends, so the one that arrives second is refused.
  const both = [open(url + BATCH), open(url + BATCH)];
  for (const request of both) request.write(body);
  const responses = both.map(responseTo);
  const refused = await Promise.race(responses.map((response, index) => response.then(() => index)));
  expect((await responses[refused]).statusCode).toBe(503);
  const refusal = await send(url + BATCH, { body });
  expectError(refusal, 503, "busy", "request");
  expect(refusal.headers["retry-after"]).toBe("5");
  for (const request of both) request.end();
  await text(await responses[1 - refused]);
  await expect.poll(async () => (await send(url + BATCH, { body })).status).toBe(200);
});

it.each(["utf16le", "latin1"] as const)("reads a file in %s as a clean one", async (encoding) => {
  const row =
    '{"window":"2026-01-05","zone":"UTC","now":"2026-02-01T00:00:00Z","period":"stripe.list","arguments":{"to":"Søren"}}';
  const body = Buffer.from(encoding === "utf16le" ? `\uFEFF${row}` : row, encoding);
  const { text } = await send(`${service.url}/v1/tools/window-check/versions/1.0.0/batch`, { body });
  expect(JSON.parse(text)).toMatchObject({ fix: [{ to: "Søren" }] });
});
