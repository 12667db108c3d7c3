import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { ServiceOptions } from "@time/server";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { collectStatic } from "../../collect-static.mjs";
import { serviceForTest } from "../services.js";

const PATIENCE_MS = 60_000;

/** Starts Chromium for a file's tests. Answers a function that opens a path of a new service, for one test. */
export function browserForSuite() {
  const staticFolder = mkdtempSync(join(tmpdir(), "attime-static-"));
  let browser: Browser;
  beforeAll(async () => {
    collectStatic(staticFolder);
    browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
  });
  afterAll(async () => {
    await browser.close();
    rmSync(staticFolder, { recursive: true });
  });

  return async (path: string, options: BrowserContextOptions = {}, settings: Partial<ServiceOptions> = {}) => {
    const { url } = await serviceForTest({ staticFolder, ...settings });
    const page = await browser.newPage(options);
    page.setDefaultTimeout(PATIENCE_MS);
    const faults = await watchForFaults(page, url);
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    await page.goto(url + path);
    return page;
  };
}

/** What fails any test: an uncaught error, a breach of the content policy, or a request to another origin. */
async function watchForFaults(page: Page, origin: string): Promise<string[]> {
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()));
  await page.route(
    (url) => url.origin !== origin,
    (route) => {
      faults.push(`requested ${route.request().url()}`);
      return route.abort();
    },
  );
  return faults;
}

/** The pane in sight. */
export const paneOf = (page: Page) => page.getByRole("tabpanel");

export const field = (page: Page, label: string) => paneOf(page).getByLabel(label, { exact: true });

/** The verdict's headline, once it answers the form as it now stands. */
export const headline = (page: Page) => paneOf(page).locator(".answer:not(.stale) .verdict h3").innerText();

/** Fills fields by their labels, and answers the headline. */
export async function enter(page: Page, values: Record<string, string>): Promise<string> {
  for (const [label, value] of Object.entries(values)) {
    await (label === "Tool" ? field(page, label).selectOption(value) : field(page, label).fill(value));
  }
  return headline(page);
}

/** Presses an example's button, and answers the headline. */
export async function choose(page: Page, example: string): Promise<string> {
  await paneOf(page).getByRole("button", { name: example }).click();
  return headline(page);
}
