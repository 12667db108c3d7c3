import { expect, test } from "vitest";
import { fixedZone } from "./fixed-zone.js";
import { isSameZone } from "./same-zone.js";
import { parseZone } from "./zone.js";

test.each([
  ["Europe/Berlin", "europe/BERLIN", true],
  ["Asia/Kolkata", "Asia/Calcutta", true],
  ["US/Eastern", "America/New_York", true],
  ["UTC", "Etc/UTC", true],
  ["Europe/Berlin", "Europe/Paris", false],
  ["UTC", "Europe/London", false],
])("%s and %s are one zone: %s", (a, b, same) => {
  expect(isSameZone(parseZone(a), parseZone(b))).toBe(same);
});

test("a fixed offset is no named zone", () => {
  expect(isSameZone(fixedZone(3600), parseZone("UTC"))).toBe(false);
  expect(isSameZone(fixedZone(0), parseZone("Etc/UTC"))).toBe(true);
});
