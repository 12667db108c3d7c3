import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { errorOf } from "../../../instant/test/bad-input.js";
import { int, num, obj, str, tool } from "../../test/tools.js";
import { INFER_LIMITS, inferFromCall, inferTimeArguments, readArgumentValue } from "./index.js";

const infer = (members, heading = "t") => inferTimeArguments(tool(heading, members)).arguments;

test("each fact has its evidence, and what is not said is unknown", () => {
  expect(infer({ "since!": "Day in UTC, as MM/DD/YYYY (inclusive)", until: "" })).toEqual({
    since: {
      role: "start",
      as: ["pattern"],
      pattern: "MM/DD/YYYY",
      edge: "inclusive",
      zone: "UTC",
      partner: "until",
      type: "string",
      required: true,
      unknown: [],
      evidence: [
        { fact: "role", source: "name", text: "since" },
        { fact: "spelling", source: "description", text: "MM/DD/YYYY" },
        { fact: "edge", source: "description", text: "inclusive" },
        { fact: "zone", source: "description", text: "UTC" },
      ],
    },
    until: expect.objectContaining({ pattern: "MM/DD/YYYY", zone: "UTC", required: false, unknown: ["edge"] }),
  });
});

test.each([
  ["", { as: [], unknown: ["spelling", "zone"] }],
  [int("A timestamp"), { as: [], unknown: ["spelling", "zone"] }],
  [int("Epoch time"), { as: ["epoch-s"], unknown: ["unit"] }],
  [int("Epoch time, such as 1700000000000"), { as: ["epoch-ms"], unknown: [] }],
  [int("Unix timestamp in milliseconds"), { as: ["epoch-ms"], unit: "ms", unknown: [] }],
  ["Such as 01/02/2026", { as: ["pattern"], unknown: ["spelling", "zone"] }],
  ["Such as 31.01.2026", { pattern: "DD.MM.YYYY", unknown: ["zone"] }],
  ["yyyy-mm-dd hh:mm:ss, in America/Chicago", { pattern: "YYYY-MM-DD HH:mm:ss", zone: "America/Chicago" }],
  ["MM/DD/YYYY hh:mm AM/PM", { pattern: "MM/DD/YYYY hh:mm A" }],
  ["YYYYMMDDTHHMMSSZ", { pattern: "YYYYMMDDTHHmmssZ", offset: "utc", unknown: [] }],
  ["ISO 8601, e.g. 2026-01-31T10:00:00", { as: ["datetime"], offset: "absent", unknown: ["zone"] }],
  ["ISO 8601, e.g. 2026-01-31T10:00:00.000Z", { offset: "utc", fraction: true, unknown: [] }],
  ["2026-01-31T10:00:00Z or 2026-01-31T10:00:00-05:00", { offset: "required" }],
  ["2026-01-31T10:00:00 or 2026-01-31T10:00:00+01:00, or 2026-01-31", { as: ["datetime", "date"], offset: "optional" }],
  [str("YYYY-MM-DD, or a timestamp in ISO 8601", { format: "date" }), { as: ["date"] }],
  ["RFC 3339 or Unix seconds", { as: ["datetime", "epoch-s"], offset: "required" }],
  ["YYYY-MM-DD HH:mm in the user's time zone", { zone: "person", unknown: [] }],
])("a time described as %j", (time, facts) => {
  expect(infer({ time }).time).toMatchObject(facts);
});

test.each([
  ["date_lte", "", "inclusive"],
  ["date_lt", "", "exclusive"],
  ["end_date", "Up to but not including this day", "exclusive"],
  ["end_date", "On or before this day", "inclusive"],
  ["end_date", "Mutually exclusive with days", undefined],
  ["before_date", "Before this day", undefined],
  ["start_date", "YYYY-MM-DD (start inclusive, end exclusive)", "inclusive"],
  ["end_date", "YYYY-MM-DD (start inclusive, end exclusive)", "exclusive"],
  ["start_date", "startDate is inclusive and endDate is exclusive", "inclusive"],
  ["start_date", "From start (inclusive) to end (exclusive)", "inclusive"],
  ["start_date", "Both start and end are inclusive", "inclusive"],
  ["start_date", "The range runs up to end_date (exclusive)", undefined],
  ["start_date", "Must be on or before the end date", undefined],
  ["start_date", "One is inclusive, the other exclusive", undefined],
  ["end_date", "Not inclusive", "exclusive"],
])("the edge of %s, %j", (name, notes, edge) => {
  expect(infer({ [name]: notes })[name].edge).toBe(edge);
});

describe("arguments that belong together", () => {
  test("in a list of events, each end has its own zone", () => {
    const end = obj({ dateTime: str(undefined, { format: "date-time" }), date: "YYYY-MM-DD", timeZone: "" });
    const schema = {
      ...obj({
        events: { type: "array", items: obj({ start: { $ref: "#/$defs/end" }, end: { $ref: "#/$defs/end" } }) },
      }),
      $defs: { end },
    };
    expect(inferTimeArguments({ inputSchema: schema }).arguments).toMatchObject({
      "/events/*/start/dateTime": {
        role: "start",
        partner: "/events/*/end/dateTime",
        zoneArgument: "/events/*/start/timeZone",
      },
      "/events/*/end/date": { role: "end", partner: "/events/*/start/date", zoneArgument: "/events/*/end/timeZone" },
    });
  });

  test("two ranges stay apart", () => {
    expect(infer({ created_after: "", updated_before: "", updated_after: "" })).toMatchObject({
      created_after: expect.not.objectContaining({ partner: expect.anything() }),
      updated_after: { partner: "updated_before" },
    });
  });

  test("a date, its time of day and a length", () => {
    expect(
      infer({ date: "YYYY-MM-DD", time: "HH:MM", duration: num("In hours", { maximum: 8 }), tz: "" }),
    ).toMatchObject({
      date: { clockArgument: "time", partner: "duration", zoneArgument: "tz" },
      time: { dateArgument: "date", pattern: "HH:mm" },
      duration: { unit: "h", partner: "date", maximum: 8, type: "number" },
    });
  });

  test("a time is in the zone that it is converted from", () => {
    expect(infer({ time: "HH:MM", target_timezone: "", source_timezone: "" }).time.zoneArgument).toBe(
      "source_timezone",
    );
  });
});

describe("odd schemas", () => {
  test("any value as a schema gives an answer", () => {
    const keyword = fc.constantFrom(
      "properties",
      "items",
      "anyOf",
      "type",
      "description",
      "enum",
      "$ref",
      "start",
      "format",
      "pattern",
      "required",
      "default",
    );
    const schema = fc.object({
      key: keyword,
      values: [fc.constantFrom("#/properties", "string", "constructor", "2026-01-31", 7, null, true)],
    });
    fc.assert(
      fc.property(
        schema,
        (inputSchema) => void expect(inferTimeArguments({ inputSchema }).arguments).toBeTypeOf("object"),
      ),
    );
  });

  test("a schema that holds itself is read once", () => {
    const filter = obj({ since: "", and: { type: "array", items: { $ref: "#/properties/filter" } } });
    expect(Object.keys(infer({ filter }))).toEqual(["/filter/since"]);
  });

  test("a schema past a limit is read from the outside in, and says so", () => {
    const many = Object.fromEntries(Array.from({ length: INFER_LIMITS.maxArguments }, (_, index) => [`a${index}`, ""]));
    expect(inferTimeArguments(tool("t", { inner: obj(many), since: "" }))).toEqual({
      arguments: { since: expect.anything() },
      partial: true,
    });
  });

  test("a tool with no schema is refused", () => {
    expect(errorOf(() => inferTimeArguments({ name: "t" }))).toMatchObject({ field: "tool.inputSchema" });
  });
});

test("a call alone shows its times by their names and values", () => {
  const args = {
    start: "2026-10-10 15:00",
    duration_minutes: 30,
    until: 1791410400,
    to: "ann@example.com",
    on: "2026-10-10",
    id: 1791410400,
    slots: [{ at: "2026-10-10T15:00:00Z" }],
    note: "on 2026-10-10",
    start_line: 3,
  };
  const found = Object.entries(inferFromCall("book", args).arguments).map(
    ([name, { role, as }]) => `${name} ${role} ${as}`,
  );
  expect(found).toEqual([
    "start start pattern",
    "duration_minutes length count",
    "until end epoch-s",
    "on point date",
    "/slots/*/at point datetime",
  ]);
});

test.each([
  ["2026-10-10T15:00+02:00", {}, { at: "2026-10-10T15:00:00+02:00" }],
  ["2026-10-10 15:00", {}, { wall: "2026-10-10T15:00:00" }],
  ["10/09/2026", { as: ["pattern"], pattern: "DD/MM/YYYY" }, { date: "2026-09-10" }],
  ["10/09/2026", {}, undefined],
  ["2026-02-30", {}, undefined],
  ["7:30 PM", {}, { clock: "19:30:00" }],
  ["9:05", {}, { clock: "09:05:00" }],
  ["202610", { role: "month", pattern: "YYYYMM" }, { month: "2026-10" }],
  [1791410400, {}, { at: "2026-10-07T22:00:00Z" }],
  [1791410400, { as: ["epoch-ms"] }, { at: "1970-01-21T17:36:50.4Z" }],
  [1.5, { role: "length", unit: "h" }, { duration: "PT5400S" }],
  ["now-7d", { role: "lookback" }, { duration: "P7D" }],
  [30, { role: "length" }, undefined],
])("the value %j under %j", (value, facts, read) => {
  expect(readArgumentValue(value, { role: "point", as: [], ...facts })).toEqual(read);
});

test.each([
  ["in local time, not UTC", undefined],
  ["in local time rather than UTC", undefined],
  ["local time instead of UTC or GMT", undefined],
  ["as given. Do not convert to UTC", undefined],
  ["don't send it in UTC", undefined],
  ["a non-UTC time", undefined],
  ["local. UTC is not accepted", undefined],
  ["local, not in America/Chicago", undefined],
  ["in Eastern Time, not UTC", "America/New_York"],
  ["in UTC, not the user's time zone", "UTC"],
  ["if an offset is not given UTC applies", "UTC"],
])("the zone of a time that is %j", (words, zone) => {
  expect(infer({ start_time: `Start time, YYYY-MM-DDTHH:MM:SS, ${words}` }).start_time.zone).toBe(zone);
});

test.each([
  ["Do not send times in UTC.", "YYYY-MM-DDTHH:MM:SS"],
  ["All times are in UTC.", "YYYY-MM-DDTHH:MM:SS, local and not UTC"],
])("%j gives no zone to a time that is %j", (description, start_time) => {
  expect(inferTimeArguments(tool("t", { start_time }, { description })).arguments.start_time.zone).toBeUndefined();
});
