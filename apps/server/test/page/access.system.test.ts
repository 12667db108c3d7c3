import axe from "axe-core";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { browserForSuite, choose, enter, field, headline, paneOf } from "./browser.js";

const open = browserForSuite();

/** Shows each example of each pane in turn. */
async function* everyExample(page: Page) {
  for (const tab of ["Check a claim", "Carry a window", "Audit"]) {
    await page.getByRole("tab", { name: tab }).click();
    for (const example of await paneOf(page).locator(".examples button:not(.clear)").allInnerTexts()) {
      await choose(page, example);
      yield example;
    }
  }
}

const sidewaysScroll = (page: Page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

it("works by keyboard alone", async () => {
  const page = await open("/");
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
    return page.evaluate(() => document.activeElement.labels?.[0]?.textContent ?? document.activeElement.textContent);
  };
  await headline(page);
  expect(await press("Tab", "Tab", "Tab")).toBe("Check a claim");
  expect(await press("ArrowRight")).toBe("Carry a window");
  expect(page.url()).toMatch(/#window$/);
  expect(await press("Tab", "Tab", "Enter")).toBe("Last year's epoch");
  expect(await headline(page)).toMatch(/^Disjoint/);

  expect(await press(...Array(7).fill("Tab"))).toBe("Window");
  await page.keyboard.type("2025-03-23");
  expect(await headline(page)).toMatch(/all of Sunday 2025-03-23/);
  expect(await press("Tab", "Tab", "Tab", "Tab", "Enter", "Tab")).toBe("Week starts on");
  expect(await press("Tab", "Tab", "Tab", "Tab", "Tab")).toContain("2025-03-23");
  expect(await press("Tab")).toBe("Copy");
});

it.each([320, 620, 1280])("fits a screen %i pixels wide", async (width) => {
  const page = await open("/", { viewport: { width, height: 640 } });
  for await (const example of everyExample(page)) {
    expect(await sidewaysScroll(page), example).toBe(0);
  }
  const long = "x".repeat(150);
  await page.getByRole("tab", { name: "Carry a window" }).click();
  await choose(page, "Midnight sent as UTC");
  await enter(page, { "Arguments sent": JSON.stringify({ since: `${long}-${long}`, [long]: long }) });
  expect(await sidewaysScroll(page)).toBe(0);
  await enter(page, { Window: long });
  expect(await sidewaysScroll(page)).toBe(0);
});

it("keeps the verdict in sight while one types on a narrow screen", async () => {
  const page = await open("/", { viewport: { width: 320, height: 640 } });
  await enter(page, { "Claimed result": "2026-03-08T12:00:00-04:00" });
  const glance = paneOf(page).locator(".glance");
  const [note, input] = [await glance.boundingBox(), await field(page, "Claimed result").boundingBox()];
  expect(await glance.innerText()).toBe("Valid");
  expect(note.y + note.height).toBeLessThan(640);
  expect(note.y).toBeGreaterThan(input.y + input.height);

  const answer = paneOf(page).locator(".answer");
  await answer.scrollIntoViewIfNeeded();
  const [moved, below] = [await glance.boundingBox(), await answer.boundingBox()];
  expect(moved.y + moved.height).toBeLessThan(below.y);
});

it.each(["light", "dark"] as const)("breaks no accessibility rule of axe in %s colours", async (colorScheme) => {
  const page = await open("/", { colorScheme });
  await page.evaluate(axe.source);
  const violations = async () => {
    const results = await page.evaluate<axe.AxeResults>("axe.run()");
    return results.violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`);
  };
  for await (const example of everyExample(page)) expect(await violations(), example).toEqual([]);
  await page.getByRole("tab", { name: "Carry a window" }).click();
  await enter(page, { Window: "10/09/26" });
  expect(await violations()).toEqual([]);
});
