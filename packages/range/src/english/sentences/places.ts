import { coreOf } from "../../readings/shape.js";
import { either, noted } from "../../readings/tree.js";
import { zoneOfPlace } from "../zone-names.js";
import { Find, isCapitalised } from "./find.js";

/** "5pm in London" is on London's clocks, or else on the person's own. Any other phrase is left as it is. */
export function withPlace(find: Find): Find {
  const { when, tokens, start, end } = find;
  if (find.after()?.key !== "in" || !isCapitalised(find.after(2)) || when.type === "zoned") return find;
  const core = coreOf(when);
  if (core.type !== "time" || !(core.at ?? core.after ?? core.before)) return find;
  const name = tokens.slice(end + 1, end + (isCapitalised(find.after(3)) ? 3 : 2));
  const zone = zoneOfPlace(name.map(({ text }) => text.toLowerCase()).join(" "));
  if (!zone) return find;
  const there = noted({ type: "zoned", of: when, zone }, { about: "zone", option: "there" });
  const here = noted(when, { about: "zone", option: "here", oddness: 1 });
  return new Find(either(there, here), tokens, start, end + 1 + name.length);
}
