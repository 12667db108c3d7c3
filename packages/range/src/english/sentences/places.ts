import { coreOf, sizeOf } from "../../readings/shape.js";
import { either, noted, type SaidZone, type When } from "../../readings/tree.js";
import { phrase } from "../matching/phrase.js";
import { span } from "../rules/compounds.js";
import { zoneOfPlace } from "../zone-names.js";
import { Find, isCapitalised } from "./find.js";

const day = phrase`,? on? ${span}`.as((on) => (sizeOf(on) === "d" ? on : undefined));

/** The place right after a phrase: "in London", "(London)", or "London" where it is no subject or part of a name. */
function placeAfter(find: Find): { zone: SaidZone; end: number } | undefined {
  const { tokens } = find;
  const lead = find.after()?.key;
  const start = find.end + (lead === "in" || lead === "(" ? 1 : 0);
  if (!isCapitalised(tokens[start])) return undefined;
  const isTwoWords = isCapitalised(tokens[start + 1]) && day.match(tokens, start + 1).length === 0;
  const end = start + (isTwoWords ? 2 : 1);
  const name = tokens.slice(start, end).map(({ text }) => text.toLowerCase());
  const zone = zoneOfPlace(name.join(" "));
  if (!zone) return undefined;
  if (lead === "(") return tokens[end]?.key === ")" ? { zone, end: end + 1 } : undefined;
  const standsAlone =
    !tokens[end] || /^([.,;!?]|on|and|or)$/.test(tokens[end].key) || day.match(tokens, end).length > 0;
  return lead === "in" || standsAlone ? { zone, end } : undefined;
}

/** "5pm in London" is on London's clocks, or else on the person's own. Any other phrase is left as it is. */
export function withPlace(find: Find): Find {
  const { when, tokens, start } = find;
  const core = coreOf(when);
  if (when.type === "zoned" || core.type !== "time" || !(core.at ?? core.after ?? core.before)) return find;
  const place = placeAfter(find);
  if (!place) return find;
  // The day may come after the place: "9am in New York tomorrow".
  const days = when === core && !core.on ? day.match(tokens, place.end) : [];
  const on = days.find(({ end }) => days.every((other) => other.end <= end));
  const time: When = on ? { ...core, on: on.value } : when;
  const there = noted({ type: "zoned", of: time, zone: place.zone }, { about: "zone", option: "there" });
  const here = noted(time, { about: "zone", option: "here", oddness: 1 });
  return new Find(either(there, here), tokens, start, on?.end ?? place.end);
}
