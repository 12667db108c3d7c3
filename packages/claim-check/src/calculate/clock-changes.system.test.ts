import { it } from "vitest";
import { expectMeasuresLikeTemporal, expectSumsLikeTemporal } from "../../test/around-clock-changes.js";

it.each(Intl.supportedValuesOf("timeZone"))("agrees with Temporal around the clock changes of %s", (zone) => {
  expectSumsLikeTemporal(zone, 100);
  expectMeasuresLikeTemporal(zone, 100);
});
