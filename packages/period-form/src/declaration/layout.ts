import { expectObject, expectOneOf, invalidInput } from "@time/instant/internal";
import type { Zone } from "@time/zone";
import { type Slot, slotAt, slotsCollide } from "../arguments/slot.js";
import type { End } from "../spellings/bound-spelling.js";
import { fieldsOf } from "../spellings/pattern.js";
import { SPELLINGS } from "../spellings/spellings.js";
import type { JoinedForm, PeriodForm, WallZone } from "./form.js";
import { type Ends, FORM_KINDS, KINDS } from "./kinds.js";

/** A checked form, reduced to what every kind has in common. All writing and reading is done on this. */
export interface Layout extends Ends {
  readonly form: PeriodForm;
  /** Where the zone is sent, if it is. */
  readonly zoneSlot: Slot | undefined;
  /** The zone that the tool works in unless it is sent another, if it has one. */
  readonly zoneName: string | undefined;
  readonly needsZone: boolean;
  readonly wallZone: WallZone | undefined;
  /** A number and its text are the same to the tool. */
  readonly urlEncoded?: boolean;
  /** The zone of one call, where it is already known. */
  readonly zoneRead?: Zone | undefined;
}

/** A layout with both ends. The others read up to now. */
export interface ClosedLayout extends Layout {
  readonly from: End;
  readonly to: End;
}

/** Whether a form has both ends. */
export const isClosed = (layout: Layout): layout is ClosedLayout => layout.to !== undefined;

const isZoned = (end: End | undefined): boolean => end !== undefined && SPELLINGS[end.spelling.as].zoned;

/** Every place that a form writes to, each once, with the zone's last. */
export function writtenSlots({ slots, from, to, zoneSlot }: Layout): Slot[] {
  const start = from?.slot ?? slots[0];
  return [start, to?.slot === start ? undefined : to?.slot, zoneSlot].filter((slot) => slot !== undefined);
}

/** Throws unless a spelling's layout, if it has one, holds all that the spelling does and can be found again. */
function expectPattern({ spelling: { as, pattern }, slot }: End, field: string, joiner?: string): void {
  if (pattern === undefined) return;
  const isParted = (joiner && pattern.includes(joiner)) || (slot.qualifier && /\s/.test(pattern.replace(/".*"/, "")));
  if (SPELLINGS[as].fields?.test(fieldsOf(pattern)) && !isParted) return;
  const fix =
    'Use YYYY, MM and DD for "date", with HH and mm for "wall", and Z too for "iso". Quote a space in a search text.';
  throw invalidInput(field, `a pattern with just the fields of "${as}", and no joiner`, pattern, fix);
}

/** Checks a form's shape, and lays it out. `wallZone` is the period's. */
export function layoutOf(value: unknown, field = "form", wallZone?: WallZone): Layout {
  const kind = KINDS[expectOneOf(expectObject(value, field).kind, `${field}.kind`, FORM_KINDS)];
  kind.rule(value, field);
  const form = value as PeriodForm;
  const { slots, from, to } = kind.ends(form as never);
  for (const end of [from, to]) if (end) expectPattern(end, field, (form as JoinedForm).joiner);
  const zone = form.kind === "lookback" ? undefined : form.zone;
  const layout: Layout = {
    form,
    slots,
    from,
    to,
    zoneSlot: zone && "argument" in zone ? slotAt(zone) : undefined,
    zoneName: zone && "name" in zone ? zone.name : undefined,
    needsZone: isZoned(from) || isZoned(to),
    wallZone: form.wallZone ?? wallZone,
  };
  const shared = writtenSlots(layout).find((slot, index, all) =>
    all.slice(0, index).some((one) => slotsCollide(one, slot)),
  );
  if (shared === undefined) return layout;
  const fix = 'Give each its own argument, key or qualifier, or use a "joined" form.';
  throw invalidInput(field, "a separate place for each value", shared.argument, fix);
}

/** Whether the value at one end, or a look-back's value, is a JSON number rather than text. */
export function takesNumber({ form, slots }: Layout, end: End | undefined): boolean {
  if (form.kind === "joined" || (end?.slot ?? slots[0]).qualifier) return false;
  return end ? SPELLINGS[end.spelling.as].isNumber(end.spelling) : form.kind === "lookback" && form.as === "count";
}
