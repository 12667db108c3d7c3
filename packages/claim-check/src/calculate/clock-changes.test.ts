import { describe, it } from "vitest";
import { expectMeasuresLikeTemporal, expectSumsLikeTemporal } from "../../test/around-clock-changes.js";

// An ordinary zone, changes at 00:01 and at midnight, a change of half an hour, and a skipped day.
const ZONES = ["Europe/Berlin", "America/St_Johns", "America/Sao_Paulo", "Australia/Lord_Howe", "Pacific/Apia"];

describe.each(ZONES)("around the clock changes of %s", (zone) => {
  it("adds and subtracts as Temporal does", () => expectSumsLikeTemporal(zone, 150));
  it("measures as Temporal does", () => expectMeasuresLikeTemporal(zone, 150));
});
