import { describe, expect, it } from "vitest";
import { adviceOn } from "../report/words.js";
import { Audit } from "./audit.js";

const NOW = "2026-10-09T15:40:00Z";
const user = (content: string) => ({ role: "user", content });
const system = (content: string) => ({ role: "system", content });
const calling = (args: object, id = "call_0", name = "sales_report") => ({
  role: "assistant",
  content: "",
  calls: [{ id, name, arguments: args }],
});
const ASKED = user("Show me the sales for yesterday.");
const [RIGHT, WRONG] = [calling({ date: "2026-10-08" }), calling({ date: "2025-10-08" })];
const DONE = [
  { role: "tool", callId: "call_0", content: "7" },
  { role: "assistant", content: "There were 7." },
];

const verdictOf = (record: object, options = {}) => new Audit({ zone: "UTC", ...options }).add(record).verdict;

function findingsOf(...records: object[]): number[] {
  const audit = new Audit({ zone: "UTC", now: NOW });
  return records.map((record) => audit.add(record).findings.length);
}

describe("the clock", () => {
  const stated = system("Today is 2025-10-09.");

  it("is the record's, else the system prompt's, else the option's", () => {
    expect(verdictOf({ created: NOW, messages: [stated, ASKED, RIGHT] })).toBe("right");
    expect(verdictOf({ messages: [stated, ASKED, RIGHT] }, { now: NOW })).toBe("wrong");
    expect(verdictOf({ messages: [ASKED, RIGHT] }, { now: NOW })).toBe("right");
  });

  it("is never the machine's", () => {
    const audit = new Audit({ zone: "UTC" });
    expect(audit.add({ messages: [ASKED, WRONG] }).verdict).toBe("unchecked");
    expect([audit.summary.lacks, audit.summary.isEmpty]).toEqual([["now"], true]);
  });

  it("judges no time of day when only the date is known", () => {
    const messages = [
      stated,
      user("Remind me in 2 hours."),
      calling({ at: "2025-10-09T16:00:00Z" }, "1", "set_reminder"),
    ];
    expect(verdictOf({ messages })).toBe("unchecked");
  });

  it("is not lent to earlier turns, which may have their own", () => {
    const later = [...DONE, user("Thanks.")];
    expect(verdictOf({ created: NOW, messages: [ASKED, WRONG, ...later] })).toBe("unchecked");
    expect(verdictOf({ messages: [{ ...ASKED, timestamp: NOW }, WRONG, ...later] })).toBe("wrong");
    expect(verdictOf({ created: NOW, messages: [user("Sales on October 8, 2026?"), WRONG, ...later] })).toBe("wrong");
  });
});

it("takes the zone from the record, else the system prompt, else the option", () => {
  // It is already the 10th in Tokyo.
  const [tokyo, messages] = [system("The user's time zone is Asia/Tokyo."), [ASKED, calling({ date: "2026-10-09" })]];
  expect(verdictOf({ created: NOW, timezone: "Europe/Berlin", messages: [tokyo, ...messages] })).toBe("wrong");
  expect(verdictOf({ created: NOW, messages: [tokyo, ...messages] })).toBe("right");
  expect(verdictOf({ created: NOW, messages })).toBe("wrong");
  expect(verdictOf({ created: NOW, timezone: "JST time", messages })).toBe("unchecked");
});

it("does not advise --zone for a record whose own zone is not known", () => {
  const audit = new Audit({ zone: "UTC" });
  const messages = [ASKED, calling({ start: "2026-10-08T00:00:00Z", end: "2026-10-09T00:00:00Z" })];
  const [{ reason }] = audit.add({ created: NOW, timezone: "Pacific Standard Time", messages }).arguments;
  expect(reason).toBe("unrecognized-zone");
  expect(adviceOn(audit.summary)).toEqual([expect.stringContaining("no IANA zone")]);
});

describe("an earlier turn's verdict does not depend on the records before", () => {
  const march = [user("Sales for March 2026"), calling({ start_date: "2026-03-01", end_date: "2026-03-31" })];
  const ending = (description: string) => {
    const date = { type: "string", format: "date" };
    const properties = { start_date: date, end_date: { ...date, description } };
    return { tools: [{ name: "sales_report", parameters: { properties } }], messages: march };
  };
  const prompted = (text: string) => ({ messages: [system(text), user("Sales on October 8, 2026?"), WRONG] });

  it.each([
    ["tools", ending("Last day, inclusive"), ending("End date, exclusive")],
    ["system prompt", prompted("The books closed on 2025-10-08."), prompted("Be brief.")],
  ])("with other %s", (_, ...turns) => {
    const [right, wrong] = turns.map(({ messages, ...rest }, n) => ({
      ...rest,
      trace_id: `trace ${n}`,
      messages: [...messages, ...DONE, user("Thanks.")],
    }));
    expect([...findingsOf(right, wrong), ...findingsOf(wrong, right)]).toEqual([0, 1, 1, 0]);
  });
});

describe("a call counts once", () => {
  const first = { input: [ASKED], output: WRONG };
  const second = { input: [ASKED, WRONG, DONE[0]], output: DONE[1] };

  it("though later records have it in their histories", () => {
    expect(findingsOf(first, second)).toEqual([1, 0]);
    expect(findingsOf({ messages: [ASKED, WRONG] }, { messages: [ASKED, WRONG, ...DONE] })).toEqual([1, 0]);
  });

  it("in each trace, whatever the order", () => {
    const [a, b] = [{ trace_id: "a" }, { trace_id: "b" }];
    expect(findingsOf({ ...first, ...a }, { ...second, ...b }, { ...second, ...a }, { ...first, ...b })).toEqual([
      1, 0, 0, 1,
    ]);
  });

  it("in each of the records that merely look alike", () => {
    const whole = { messages: [ASKED, WRONG, ...DONE] };
    expect([findingsOf(first, first), findingsOf(whole, whole)]).toEqual([
      [1, 1],
      [1, 1],
    ]);
  });
});

it("keeps the rest of the message and of the call out of a finding, unless asked", () => {
  const record = {
    created: NOW,
    messages: [user("Secret sales for yesterday."), calling({ date: "2025-10-08", team: "secret" })],
  };
  const [plain, full] = [false, true].map((full) => JSON.stringify(new Audit({ zone: "UTC", full }).add(record)));
  expect(plain).toMatch(/^(?!.*secret).*"wrong"/i);
  expect(full?.match(/secret/gi)).toHaveLength(2);
});

it("refuses a record that is too deep to walk, and else judges it", () => {
  const deep = JSON.parse("[".repeat(100_000) + "]".repeat(100_000));
  const judge = () => verdictOf({ messages: [ASKED, calling({ deep })] });
  // How deep `JSON.stringify` can go depends on the runtime.
  const canWalk = () => {
    try {
      return Boolean(JSON.stringify(deep));
    } catch {
      return false;
    }
  };
  if (canWalk()) expect(judge()).toBe("unchecked");
  else expect(judge).toThrow(/^record: .*nesting/);
});
