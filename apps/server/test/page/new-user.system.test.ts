import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { describe, expect, it } from "vitest";
import { browserForSuite, choose, enter, field, headline, paneOf } from "./browser.js";

const open = browserForSuite();

const textOf = (page: Page, part: string) => paneOf(page).locator(part).innerText();
const valuesOf = (page: Page, ...labels: string[]) =>
  Promise.all(labels.map((label) => field(page, label).inputValue()));
const CLOCK = { Zone: "Europe/Berlin", Now: "2026-10-09T15:40:00Z" };

describe("an example's values", () => {
  it("leave when another window is typed, and now is then the present", async () => {
    const page = await open("/#window", { timezoneId: "Asia/Kolkata" });
    expect(await enter(page, { Window: "this year" })).toMatch(
      new RegExp(`${new Date().getFullYear()}-01-01.*Asia/Kolkata`),
    );
    expect(await valuesOf(page, "Zone", "Now", "Tool", "Arguments sent")).toEqual(["", "", "", ""]);
  });

  it("leave when another claim is typed, in any order, but what was typed stays", async () => {
    const page = await open("/");
    const claim = { "Claimed result": "2026-03-08T12:00:00Z", Duration: "PT24H", Start: "2026-03-07T12:00:00Z" };
    expect(await enter(page, claim)).toBe("Valid");
    expect(await valuesOf(page, "Zone")).toEqual([""]);
    expect(await choose(page, "Clear")).toBe("No answer yet");
    expect(await valuesOf(page, ...Object.keys(claim))).toEqual(["", "", ""]);
  });
});

it("keeps what was typed over a reload, and over a link and back", async () => {
  const page = await open("/#window");
  const before = await enter(page, { Window: "Q3", ...CLOCK, Tool: "stripe.list" });
  await page.reload();
  expect(await headline(page)).toBe(before);
  await page.getByRole("link", { name: "Tools" }).click();
  await page.goBack();
  expect([await headline(page), await valuesOf(page, "Window", "Tool")]).toEqual([before, ["Q3", "stripe.list"]]);
});

describe("everyday words", () => {
  it.each([
    ["last quarter", /2026-07-01 through .*2026-09-30/],
    ["this morning", /2026-10-09/],
    ["tomorrow at 3pm", /^Saturday 2026-10-10 15:00/],
  ])("%s has a result", async (Window, result) => {
    expect(await enter(await open("/#window"), { Window, ...CLOCK })).toMatch(result);
  });

  it("that have several readings are choices to press, and the hint stays", async () => {
    const page = await open("/#window");
    expect(await enter(page, { Window: "10/09/26", ...CLOCK })).toBe("Which do you mean?");
    expect(await page.getByText("Like last week").isVisible()).toBe(true);
    await paneOf(page)
      .getByRole("button", { name: /2026-09-10/ })
      .click();
    expect(await headline(page)).toContain("Thursday 2026-09-10");
  });
});

describe("one's own tool", () => {
  const own = (page: Page, Window: string, tool?: object) =>
    enter(page, { Window, ...CLOCK, Tool: "own", ...(tool && { "Schema or period": JSON.stringify(tool) }) });

  it("starts as a period with no limits", async () => {
    const page = await open("/#window");
    for (const window of ["last year", "next month"])
      expect(await own(page, window)).toBe("1 call reads exactly the window");
  });

  it("is given advice on its zone that works", async () => {
    const page = await open("/#window");
    const form = { kind: "day", argument: "date" };
    await own(page, "yesterday", { forms: [form] });
    expect(await textOf(page, ".error:visible")).toContain('"wallZone": "person"');
    expect(await own(page, "yesterday", { forms: [{ ...form, wallZone: "person" }] })).toBe(
      "1 call reads exactly the window",
    );
  });

  it("may be a pasted schema, with a choice of its times", async () => {
    const page = await open("/#window");
    const properties = { remind_at: { type: "string", format: "date-time" }, due: { type: "string", format: "date" } };
    const tool = { type: "function", function: { name: "add_task", parameters: { properties } } };
    expect(await own(page, "tomorrow at 3pm", tool)).toMatch(/^Exact/);
    expect(JSON.parse(await textOf(page, ".calls"))).toEqual({ remind_at: "2026-10-10T15:00:00+02:00" });
    await enter(page, { "Arguments sent": '{"remind_at": "2026-10-10T15:00:00Z"}' });
    expect(await textOf(page, ".causes")).toContain("zone-dropped");
    await field(page, "Time arguments").selectOption("add_task: due");
    expect(await enter(page, { "Arguments sent": "" })).toBe("Refused: needs-day");
  });
});

describe("a call that is pasted", () => {
  const stripe = { Window: "yesterday", ...CLOCK, Tool: "stripe.list" };

  it("in milliseconds, to a tool that takes seconds, is told so", async () => {
    const page = await open("/#window");
    await enter(page, { ...stripe, "Arguments sent": '{"created": {"gte": 1700000000000, "lt": 1700003600000}}' });
    expect(await textOf(page, ".verdict")).toContain("looks like epoch milliseconds, but the tool takes epoch seconds");
  });

  it("as a query string is offered as JSON", async () => {
    const page = await open("/#window");
    const query = "?since=2026-10-08T00:00:00+02:00&until=2026-10-09T00:00:00%2B02:00";
    await enter(page, { ...stripe, Tool: "pagerduty.list_incidents", "Arguments sent": query });
    expect(await textOf(page, ".error:visible")).toContain("This is a query string.");
    expect(await choose(page, "Use it as JSON")).toMatch(/^Exact/);
  });
});

describe("a service that fails", () => {
  it("by hanging is waited for, and then given up", async () => {
    const page = await open("/");
    await choose(page, "A right claim");
    await page.route("**/execute", () => {});
    await field(page, "Claimed result").fill("2024-03-01T10:00:00Z");
    await paneOf(page).getByRole("heading", { name: "Waiting for the service" }).waitFor();
    expect([await headline(page), await textOf(page, ".verdict p")]).toEqual([
      "No answer",
      expect.stringContaining("did not answer"),
    ]);
  });

  it.each([200, 502])("behind a gateway that answers %i with a page is named", async (status) => {
    const page = await open("/");
    await page.route("**/execute", (route) => route.fulfill({ status, contentType: "text/html", body: "<html>" }));
    await choose(page, "A right claim");
    expect(await textOf(page, ".verdict")).toContain("a gateway in front of it");
  });

  it("by its rate limit says when to try again", async () => {
    const page = await open("/", {}, { rateLimit: 1 });
    await headline(page);
    await choose(page, "A right claim");
    expect(await textOf(page, ".verdict")).toMatch(/Try again in \d+ s\./);
  });
});

it("asks the service once for an answer", async () => {
  const page = await open("/#window");
  await headline(page);
  const asked: string[] = [];
  page.on("request", (request) => asked.push(new URL(request.url()).pathname));
  await choose(page, "One point too many");
  expect(asked).toEqual(["/v1/tools/window-check/versions/1.0.0/execute"]);
});

it("lists zones by their current names, and the tools as a page", async () => {
  const page = await open("/");
  const zones = await page.locator("#zones option").allTextContents();
  expect(zones.filter((zone) => /Kolkata|Calcutta|Kyiv|Kiev/.test(zone))).toEqual(["Asia/Kolkata", "Europe/Kyiv"]);
  await page.getByRole("link", { name: "Tools" }).click();
  const card = page.getByRole("article").filter({ hasText: "window-resolve 1.0.0" });
  await card.getByText("Request and answer").click();
  expect(await card.innerText()).toMatch(/POST \/v1\/tools\/window-resolve.*weekStart\?/s);
});

describe("the audit", () => {
  const traces = readFileSync(new URL("../../../../examples/audit/traces.jsonl", import.meta.url), "utf8");

  it("reports the sample's mistakes, and sends nothing of it anywhere", async () => {
    const page = await open("/#audit");
    const methods = new Set<string>();
    page.on("request", (request) => methods.add(request.method() + new URL(request.url()).search));
    await choose(page, "A sample trace");
    expect(await paneOf(page).locator(".cause").allInnerTexts()).toEqual(["zone-dropped", "wrong-year"]);
    expect([...methods]).toEqual(["GET"]);
  });

  it("gives the same report on pasted text, a chosen file in UTF-16 and a dropped one", async () => {
    const page = await open("/#audit");
    const pasted = await enter(page, { Zone: "America/New_York", Trace: traces });
    expect(await paneOf(page).locator(".finding").count()).toBeGreaterThan(3);
    await field(page, "Files").setInputFiles({
      name: "wide.jsonl",
      mimeType: "text/plain",
      buffer: Buffer.from(`\ufeff${traces}`, "utf16le"),
    });
    expect([await headline(page), await textOf(page, ".findings")]).toEqual([
      pasted,
      expect.stringContaining("wide.jsonl:"),
    ]);

    const dataTransfer = await page.evaluateHandle((text) => {
      const dragged = new DataTransfer();
      dragged.items.add(new File([text], "dropped.jsonl"));
      return dragged;
    }, traces);
    await page.dispatchEvent("body", "drop", { dataTransfer });
    expect([await headline(page), await textOf(page, ".findings")]).toEqual([
      pasted,
      expect.stringContaining("dropped.jsonl:"),
    ]);
  });

  it("leaves a trace's markup as text, and names a line that cannot be read", async () => {
    const page = await open("/#audit");
    const marked = traces.replaceAll("search_logs", "<img class=injected>");
    await enter(page, { Zone: "America/New_York", Trace: `${marked}{"broken` });
    expect(await textOf(page, ".findings")).toMatch(/Line \d+: .*<img class=injected>/s);
    expect(await page.locator(".injected").count()).toBe(0);
  });
});
