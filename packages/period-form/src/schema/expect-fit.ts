import { invalidInput } from "@time/instant/internal";
import { resolveWindow } from "@time/range/resolve";
import { type Arguments, pathOf, valueAt } from "../arguments/path.js";
import { type Layout, writtenSlots } from "../declaration/layout.js";
import type { Period } from "../declaration/period.js";
import { sourceOf } from "../declaration/source.js";
import { jobOf } from "../plan/job.js";
import { bestCover } from "../plan/plan.js";
import { unitsOf } from "../spellings/lookback-spelling.js";
import { fitsSlot } from "./fit-arguments.js";
import { allows, branchesOf, type JsonSchema, membersAlong } from "./json-schema.js";
import { partsOf } from "./when.js";

// A real clock has an offset and milliseconds, and a tool's pattern may allow neither.
const SAMPLE_CLOCK = { now: "2001-02-04T10:20:30.456+01:00", zone: "Europe/Berlin", appZone: "Europe/Berlin" };

/** What a form would be sent for a few windows. */
function samplesOf(layout: Layout): Arguments[] {
  const { form } = layout;
  // 97 is prime, so no larger unit can spell it.
  const lengths = form.kind === "lookback" && (form.choices ?? [...unitsOf(form)].map((unit) => `97${unit}`));
  const source = { ...sourceOf({}), layouts: [layout] };
  return (lengths || ["yesterday", "1h"]).flatMap((window) => {
    const best = bestCover(jobOf(resolveWindow(window, SAMPLE_CLOCK), source, SAMPLE_CLOCK));
    return typeof best === "string" ? [] : best.cover.calls.slice(0, 1).map(({ values }) => values);
  });
}

function expectListed(path: readonly string[], root: JsonSchema, field: string): JsonSchema {
  const members = membersAlong(path, root);
  const last = members.at(-1)?.schema ?? root;
  if (members.length === path.length) return last;
  const names = branchesOf(last, root).flatMap(({ properties }) => Object.keys(properties ?? {}));
  const fix = `There the tool takes ${names.join(", ") || "nothing"}.`;
  throw invalidInput(field, "an argument that is in the tool's schema", path.join("."), fix);
}

/** Throws unless the tool's schema has the binding's arguments, and takes the values that they would be sent. */
export function expectFit(
  root: JsonSchema,
  { period, when }: { readonly period: Period; readonly when: Arguments },
  field: string,
): void {
  for (const [index, layout] of sourceOf(period).layouts.entries()) {
    const formField = `${field}.period${period.forms ? `.forms.${index}` : ""}`;
    const samples = samplesOf(layout);
    for (const slot of writtenSlots(layout)) {
      expectListed(slot.path, root, formField);
      // Which zones and search texts are sent is not up to the form.
      const typeOnly = slot === layout.zoneSlot || slot.qualifier !== undefined;
      const misfit = samples.find((values) => !fitsSlot(values, slot, root, typeOnly ? "type" : "spelling"));
      if (misfit === undefined) continue;
      const expected = `a spelling that passes the type, enum and pattern of ${slot.label} in the tool's schema`;
      const options = layout.from ? '"as", "string", "utc" or "precision"' : '"as", "signed", "units" or "choices"';
      throw invalidInput(formField, expected, valueAt(misfit, slot.path), `Change the form's ${options}.`);
    }
  }
  for (const [key, wanted] of Object.entries(when)) {
    const schema = expectListed(pathOf(key), root, `${field}.when`);
    if (partsOf(wanted)) continue;
    const misfit = [wanted].flat().find((value) => value !== null && !allows(schema, value, root));
    if (misfit === undefined) continue;
    throw invalidInput(`${field}.when.${key}`, "a value that the tool's schema allows", misfit, "Check its spelling.");
  }
}
