import { expect, it } from "vitest";
import { TWO_DAYS, WEDNESDAY_IN_BERLIN, YESTERDAY_IN_BERLIN } from "../../test/made-up-tools.js";
import { startedProxy, textResult } from "../../test/proxy-ends.js";

const FIRST = "Part 1 of 2 (2026-10-06T22:00:00Z/2026-10-07T22:00:00Z)";
const SECOND = "Part 2 of 2 (2026-10-07T22:00:00Z/2026-10-08T22:00:00Z)";

async function split(params: object = {}, window = TWO_DAYS) {
  const ends = await startedProxy();
  await ends.call({ window }, params);
  return { ...ends, parts: ends.server.messages() };
}

it("joins the results in time order, each under its range", async () => {
  const { client, server, parts } = await split();
  expect(parts.map(({ params }) => params.arguments)).toEqual([WEDNESDAY_IN_BERLIN, YESTERDAY_IN_BERLIN]);
  await server.send({ id: parts[1].id, result: { content: [], structuredContent: { day: "Thu" } } });
  await server.send({ id: parts[0].id, result: { ...textResult("Wed"), structuredContent: { day: "Wed" } } });
  const [{ id, result }, ...more] = client.messages();
  const texts = result.content.map(({ text }: { text: string }) => text);
  expect([id, more, Object.keys(result)]).toEqual([1, [], ["content", "structuredContent", "_meta"]]);
  const receipt = result._meta["attime/receipt"].text;
  expect(texts).toEqual([`${FIRST}:`, "Wed", '{"day":"Wed"}', `${SECOND}:`, '{"day":"Thu"}', receipt]);
  expect(result.structuredContent.parts).toMatchObject([
    { range: { from: "2026-10-06T22:00:00Z" }, structuredContent: { day: "Wed" }, content: [{ text: "Wed" }] },
    { range: { from: "2026-10-07T22:00:00Z" }, structuredContent: { day: "Thu" } },
  ]);
});

it.each([
  [{ result: { ...textResult("busy"), isError: true } }, "busy"],
  [{ error: { code: -32000, message: "busy" } }, "busy"],
  [{ result: { resultType: "input_required", requestState: "s" } }, "one part at a time"],
])("says which part was not read: %j", async (failure, why) => {
  const { client, server, parts } = await split();
  await server.send({ id: parts[0].id, result: textResult("Wed") });
  await server.send({ id: parts[1].id, ...failure });
  const [{ result }] = client.messages();
  expect(result).toEqual({ ...textResult(expect.stringContaining(`${SECOND} was not read`)), isError: true });
  expect(result.content[0].text).toContain(why);
});

it("cancels every call under way, starts no more, and drops their late answers", async () => {
  const { proxy, client, server, parts, log } = await split({}, "last week");
  await client.send({ method: "notifications/cancelled", params: { requestId: 1, reason: "enough" } });
  await server.send({ id: parts[0].id, result: textResult("late") });
  await proxy.idle();
  expect([parts.length, log.length]).toEqual([4, 4]);
  expect(server.messages()).toEqual(
    parts.map(({ id }) => ({
      jsonrpc: "2.0",
      method: "notifications/cancelled",
      params: { requestId: id, reason: "enough" },
    })),
  );
  expect(client.lines()).toEqual([]);
});

it("tells the progress of all as one rising figure", async () => {
  const { client, server, parts } = await split({ _meta: { progressToken: "mine" } });
  const tell = (part: number, progress: number) => {
    const { progressToken } = parts[part].params._meta;
    return server.send({ method: "notifications/progress", params: { progressToken, progress, total: 4 } });
  };
  await tell(0, 3);
  await tell(1, 1);
  await tell(1, 1);
  await server.send({ id: parts[0].id, result: textResult("Wed") });
  expect(client.messages().map(({ params }) => params)).toEqual(
    [0.75, 1, 1.25].map((progress) => ({ progressToken: "mine", progress, total: 2 })),
  );
});

it("does not offer the server a task for each part", async () => {
  const key = "io.modelcontextprotocol/clientCapabilities";
  const { parts } = await split({
    _meta: { [key]: { extensions: { "io.modelcontextprotocol/tasks": {}, other: {} } } },
  });
  expect(parts[0].params._meta).toEqual({ [key]: { extensions: { other: {} } } });
});
