import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { PRESETS } from "@time/period-form/presets";
import type { Page } from "playwright-core";
import { describe, expect, it } from "vitest";
import { browserForSuite, choose, enter, field, headline, paneOf } from "./browser.js";

const open = browserForSuite();

const verdictText = (page: Page) => paneOf(page).getByRole("status").innerText();
const errorsOf = (page: Page) => paneOf(page).locator(".error:visible").allInnerTexts();

/** The rows that set what was asked against what is sent, in words. */
const rowsOf = async (page: Page) => (await paneOf(page).locator(".comparison > dt").allInnerTexts()).filter(Boolean);

/** Where each of the timeline's bars starts and stops, in hundredths of its width. */
const barsOf = (page: Page) =>
  page.locator("#window .timeline rect").evaluateAll((bars) =>
    bars.map((bar) => {
      const [x, width] = ["x", "width"].map((name) => Number.parseFloat(bar.getAttribute(name)));
      return [Math.round(x), Math.round(x + width)];
    }),
  );

const PAGERDUTY = { Tool: "pagerduty.list_incidents" };

/** Runs the command that the page shows, in a shell. */
async function runCurl(page: Page, env = {}) {
  const command = await paneOf(page).locator("pre").innerText();
  const { stdout } = await promisify(execFile)("sh", ["-c", command], { env: { PATH: process.env.PATH, ...env } });
  return JSON.parse(stdout);
}

describe("the claim pane", () => {
  it("answers each example with the mistake that it names", async () => {
    const page = await open("/");
    for (const [example, cause] of [
      ["Daylight saving ignored", "dst_ignored"],
      ["Past the month's end", "other_rollover"],
      ["Months read as minutes", "months_minutes_swapped"],
      ["Weekend counted", "calendar_days_counted"],
    ]) {
      expect(await choose(page, example)).toBe("Not valid");
      expect(await paneOf(page).locator(".causes").innerText()).toContain(cause);
    }
    expect(await choose(page, "A right claim")).toBe("Valid");
  });

  it("answers as one types, and works the result out when none is claimed", async () => {
    const page = await open("/");
    expect(await enter(page, { "Claimed result": "2026-03-08T12:00:00-04:00" })).toBe("Valid");
    expect(await enter(page, { "Claimed result": "", Duration: "PT24H" })).toBe("2026-03-08T13:00:00-04:00");
  });

  it("counts a place's working hours, and names the day that it skipped", async () => {
    const page = await open("/");
    await choose(page, "Weekend counted");
    const deadline = {
      Place: "US",
      Start: "2026-11-25 17:00",
      Duration: "4 business hours",
      "Opening hours": "08:00-18:00",
    };
    expect(await enter(page, { ...deadline, Zone: "UTC", "Claimed result": "" })).toBe("2026-11-27T11:00:00Z");
    expect(await paneOf(page).innerText()).toContain("Thanksgiving Day");
  });

  it("never shows an answer to what was typed before", async () => {
    const page = await open("/");
    await enter(page, { "Claimed result": "" });
    await page.route("**/execute", (route) => route.request().postData()?.includes("P1Y") || route.continue());
    const held = page.waitForRequest((request) => request.postData()?.includes("P1Y") ?? false);
    await field(page, "Duration").fill("P1Y");
    await held;
    const dropped = page.waitForEvent("requestfailed");
    expect(await enter(page, { Duration: "P2Y" })).toBe("2028-03-07T12:00:00-05:00");
    expect(await dropped).toBe(await held);
  });
});

describe("the window pane", () => {
  it("draws what a call misses and adds, as a window is typed", async () => {
    const page = await open("/#window");
    const sent = '{"since": "2026-05-01T12:00:00Z", "until": "2026-05-01T20:00:00Z"}';
    await enter(page, { Window: "", ...PAGERDUTY, Zone: "UTC", Now: "2026-05-02T08:00:00Z", "Arguments sent": sent });
    expect(await rowsOf(page)).toEqual([]);

    await field(page, "Window").pressSequentially("yesterday 10am-4pm");
    expect(await headline(page)).toMatch(/^Shifted/);
    expect(await rowsOf(page)).toEqual(["Asked", "Sent", "Missing", "Extra"]);
    expect(await barsOf(page)).toEqual([
      [5, 60],
      [24, 95],
      [24, 60],
    ]);
    expect(JSON.parse(await page.locator(".calls").innerText())).toEqual({
      since: "2026-05-01T10:00:00Z",
      until: "2026-05-01T16:00:00Z",
    });
  });

  it("answers each example with the mistake that it names", async () => {
    const page = await open("/#window");
    for (const [example, cause] of [
      ["Midnight sent as UTC", "zone-dropped"],
      ["Last year's epoch", "wrong-year"],
      ["Slack skips a day", "start-edge"],
      ["One point too many", "end-edge"],
    ]) {
      await choose(page, example);
      expect(await page.locator("#window .causes code").allInnerTexts()).toEqual([cause]);
    }
    expect(await rowsOf(page)).toEqual(["Asked", "Sent", "Extra"]);
    expect(await choose(page, "A tool with no end")).toBe("1 call reads the whole window, and more");
  });

  it("plans the calls of one's own period, or says why there are none", async () => {
    const page = await open("/#window");
    expect(await choose(page, "A call a day")).toBe("3 calls read the whole window, and more");
    const calls = (await page.locator(".calls li").allInnerTexts()).map((text) => JSON.parse(text).date);
    expect(calls).toEqual(["2026-03-02", "2026-03-03", "2026-03-04"]);
    const period = await field(page, "Schema or period").inputValue();
    expect(await enter(page, { "Schema or period": `${period} `, Window: "2025" })).toBe("Refused: over-max-range");
    expect(await rowsOf(page)).toEqual(["Asked"]);
  });

  it("draws a window with every preset", async () => {
    const page = await open("/#window");
    await enter(page, { "Arguments sent": "" });
    for (const { name } of PRESETS) {
      expect(await enter(page, { Tool: name }), name).toMatch(/reads?\b.* the (whole )?window|^Refused/);
      expect((await rowsOf(page))[0], name).toBe("Asked");
    }
  });

  it.each([
    ["0000-01-01T00:00:00Z..9999-12-31T00:00:00Z", "UTC"],
    ["1971-06-01", "Africa/Monrovia"],
    ["2026-03-23T00:00:00.000000001Z..2026-03-23T00:00:00.000000002Z", "Asia/Kathmandu"],
  ])("draws %s in %s", async (Window, Zone) => {
    const page = await open("/#window");
    expect(
      await enter(page, {
        ...PAGERDUTY,
        "Arguments sent": '{"since": "2026-03-23T00:00:00Z", "until": "2026-03-24T00:00:00Z"}',
        Window,
        Zone,
      }),
    ).toMatch(/^(Narrower|Disjoint|Wider)/);
    expect(await page.locator("#window .timeline :is(rect, circle)").count()).toBeGreaterThan(1);
    for (const [from, to] of await barsOf(page)) expect(to - from).toBeGreaterThan(1);
  });
});

describe("bad input", () => {
  it.each([
    ["/", "Duration", "P1X", /^duration: .*P1X/],
    ["/", "Claimed result", "whenever", /^claim.result: .*whenever/],
    ["/#window", "Now", "noon", /^now: .*noon/],
    ["/#window", "Zone", "Mars", /^zone: .*Mars/],
    ["/#window", "Arguments sent", "{since: 1}", /^arguments: expected JSON/],
  ])("at %s shows its message under %s, until it is mended", async (path, label, value, message) => {
    const page = await open(path);
    const [before, good] = [await headline(page), await field(page, label).inputValue()];
    expect(await enter(page, { [label]: value })).toBe("No answer yet");
    expect(await errorsOf(page)).toEqual([expect.stringMatching(message)]);
    expect(await field(page, label).getAttribute("aria-invalid")).toBe("true");
    expect(await enter(page, { [label]: good })).toBe(before);
    expect(await errorsOf(page)).toEqual([]);
  });

  it("leaves markup as text, in a message, an explanation, a fix and the command", async () => {
    const page = await open("/#window");
    const markup = "<img src=x class=injected>";
    await enter(page, { Window: markup });
    expect(await errorsOf(page)).toEqual([expect.stringContaining(markup)]);
    expect(await page.locator(".injected").count()).toBe(0);

    await enter(page, {
      Window: "yesterday",
      ...PAGERDUTY,
      "Arguments sent": JSON.stringify({ since: markup, note: markup }),
    });
    for (const part of [".verdict", ".calls", "pre"]) {
      expect(await paneOf(page).locator(part).innerText()).toContain(markup);
    }
    expect(await page.locator(".injected").count()).toBe(0);
  });

  it("says when the service cannot be reached, and tries again", async () => {
    const page = await open("/");
    await headline(page);
    await page.route("**/execute", (route) => route.abort(), { times: 1 });
    await choose(page, "A right claim");
    expect(await verdictText(page)).toContain("The service could not be reached.");
    expect(await choose(page, "Try again")).toBe("Valid");
    expect(await page.evaluate(() => document.activeElement.className)).toBe("verdict");
  });
});

describe("the curl command", () => {
  it("gives the answer that the claim pane shows", async () => {
    const page = await open("/");
    await choose(page, "Weekend counted");
    const { explanation, expected } = await runCurl(page);
    expect(expected.result).toBe("2026-04-13T09:00:00+01:00");
    expect(await verdictText(page)).toContain(explanation);
  });

  it("carries a shell's special characters as they are, and the clock's reading", async () => {
    const page = await open("/#window");
    const note = "it's \"$HOME\" `echo a` $(echo b) '; echo c; ' \\ ! é\n";
    await enter(page, { Window: "1h", ...PAGERDUTY, "Arguments sent": JSON.stringify({ note }, null, "\t") });
    const { explanation, fix, now } = await runCurl(page);
    expect(fix).toMatchObject([{ note }]);
    expect(await verdictText(page)).toContain(explanation);
    expect(await paneOf(page).locator("pre").innerText()).toContain(`"now": "${now}"`);
  });

  it("is copied by its button", async () => {
    const page = await open("/", { permissions: ["clipboard-read", "clipboard-write"] });
    await choose(page, "Copy");
    await page.getByText("Copied").waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(await page.innerText("#claim pre"));
  });
});

it("asks for a token when the service needs one, and neither shows nor stores it", async () => {
  const token = "a-made-up-token";
  const page = await open("/#window", {}, { token });
  const give = async (text: string) => {
    await page.getByLabel("Bearer token").fill(text);
    await page.keyboard.press("Enter");
    return [await headline(page), await page.getByRole("form", { name: "Access" }).innerText()];
  };
  expect(await headline(page)).toBe("Token needed");
  expect(await give("another")).toEqual(["Token needed", expect.stringContaining("did not accept")]);
  expect(await give("tōken")).toEqual(["Token needed", expect.stringContaining("only ASCII")]);
  expect(await give(` ${token} `)).toEqual([expect.stringMatching(/^Shifted/), expect.stringContaining("Accepted")]);
  expect(await runCurl(page, { ATTIME_TOKEN: token })).toMatchObject({ verdict: "shifted" });

  await page.getByRole("tab", { name: "Check a claim" }).click();
  expect(await headline(page)).toBe("Not valid");
  expect(page.url() + (await page.content())).not.toContain(token);
  await page.reload();
  expect(await headline(page)).toBe("Token needed");
});

it("renders the API reference, and runs a request from it", async () => {
  const page = await open("/");
  await page.getByRole("link", { name: "API reference" }).click();
  await page.getByText("/v1/tools/window-resolve/versions/1.0.0/execute").click();
  await page.getByRole("button", { name: "Try it out" }).click();
  await page.getByRole("button", { name: "Execute", exact: true }).click();
  expect(await page.locator(".live-responses-table").innerText()).toMatch(/200.*"range"/s);
});
