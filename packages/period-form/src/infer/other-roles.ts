// Zones, schedules and single fields of the calendar.
import { byName, type Clues, evidenceIn } from "./clues.js";
import type { Found, TimeRole } from "./facts.js";
import type { StatedSpelling } from "./stated-spellings.js";

const ZONE_NAME =
  /\b(?:timezones?|tz|tzid|tzname|utc offset)(?: (?:id|name|str|string|offset|code|\d))?$|^timezone (?:from|to)$/;
const ZONE_IN_WORDS = /\btime ?zone\b|\bIANA\b|\b(?:America|Europe|Asia)\/[A-Z]/;
const FIELD_NAME =
  /(?:^| )(year|quarter|month|week|day|hour|minute)(?: (?:start|end|from|to|min|max|gte?|lte?|num|number|of (?:month|year|birth)))?$/;

/** The role of an argument that holds a zone, a schedule or one field of a date, such as a year. */
export function otherRole(clues: Clues, spelling: StatedSpelling): Found<{ role: TimeRole }> | undefined {
  const { name, notes } = clues;
  const evidence = [byName("role", clues)];
  if (ZONE_NAME.test(name)) return { role: "zone", evidence };
  const zone = /\bzone(?: id| name)?$/.test(name) && evidenceIn("role", new RegExp(ZONE_IN_WORDS, "i"), notes);
  if (zone) return { role: "zone", evidence: [zone] };
  if (/\b(?:cron|crontab|rrule|recurrence)(?: (?:expression|expr|rule|schedule))?$/.test(name))
    return { role: "schedule", evidence };
  if (name === "schedule" && /cron/i.test(`${notes.text} ${clues.toolName}`)) return { role: "schedule", evidence };
  if (/^(?:years?|months?) range$/.test(name)) return { role: "range", evidence };

  const field = FIELD_NAME.exec(name)?.[1] as TimeRole | undefined;
  if (field === undefined || /\b(?:per|all|each|every|of (?:week|day))\b/.test(name)) return undefined;
  // A `day` or a `month` that is spelled as a whole date is a point.
  const isWholeDate =
    spelling.as.some((as) => as !== "pattern") ||
    /D/.test(spelling.pattern ?? "") ||
    (field === "day" && /\bdate\b/i.test(notes.text));
  return isWholeDate ? undefined : { role: field, evidence };
}
