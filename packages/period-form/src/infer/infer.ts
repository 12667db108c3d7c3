import { expectObject, invalidInput } from "@time/instant/internal";
import { fieldsOf } from "../spellings/pattern.js";
import { type Clues, cluesOf, INFER_LIMITS } from "./clues.js";
import type { Inference, InferredArgument, NeededFact, ToolDescription } from "./facts.js";
import { lengthRole } from "./length-role.js";
import { otherRole } from "./other-roles.js";
import { type Draft, isPoint, pairUp } from "./partners.js";
import { isPointInTime, pointRole } from "./point-role.js";
import { endOf } from "./sides.js";
import { statedEdge } from "./stated-edge.js";
import { ownSpelling, type StatedSpelling, toolSpelling } from "./stated-spellings.js";
import { statedZone } from "./stated-zone.js";

/** An argument that is about time, and is no point in it. */
function otherDraft(clues: Clues, own: StatedSpelling): Draft | undefined {
  const other = otherRole(clues, own);
  if (other) {
    const isLaidOut = own.pattern !== undefined && other.role !== "zone" && other.role !== "schedule";
    const spelled = isLaidOut && { as: own.as, pattern: own.pattern, evidence: [...other.evidence, ...own.evidence] };
    return { clues, facts: { as: [], ...other, ...spelled }, isVague: false };
  }
  // A unit alone, as in "since, in seconds", does not make an epoch of what reads as a length.
  const isSpelledAsPoint =
    own.as.some((as) => !as.startsWith("epoch") && as !== "clock") ||
    /unix|epoch|timestamp|1970|时间戳/i.test(`${clues.name} ${clues.notes.text}`);
  const length = lengthRole(clues);
  const isPointName =
    /\b(?:start|end|from|to|until|before|after)\b/.test(clues.name) &&
    !/\b(?:ago|back|now|days|hours|minutes|duration|delay)\b/.test(clues.name);
  const isLength =
    length &&
    !isPointName &&
    (length.role === "range" ||
      length.as[0] === "iso" ||
      !isSpelledAsPoint ||
      /\b(?:days|hours|minutes|duration)\b/.test(clues.name));
  return isLength ? { clues, facts: length, isVague: false } : undefined;
}

function pointDraft(clues: Clues, stated: StatedSpelling): Draft {
  const point = pointRole(clues);
  const { isVague, ...spelling } = stated;
  const [edge, zone] = [point.role === "point" ? { evidence: [] } : statedEdge(clues, point.role), statedZone(clues)];
  const evidence = [point, spelling, edge, zone].flatMap((found) => found.evidence);
  return { clues, facts: { ...point, ...spelling, ...edge, ...zone, evidence }, isVague };
}

function unknownOf(draft: Draft): NeededFact[] {
  const { role, as, pattern, offset, unit, edge, zone, zoneArgument } = draft.facts;
  const isLength = role === "length" || role === "lookback" || role === "lookahead";
  if (!isLength && !isPoint(draft)) return [];
  const isInstant =
    as[0]?.startsWith("epoch") || (as[0] === "datetime" ? offset !== "absent" : fieldsOf(pattern ?? "").endsWith("Z"));
  const missing: Record<NeededFact, boolean> = {
    spelling: as.length === 0 || (as[0] === "pattern" && pattern === undefined),
    unit: draft.isVague || (as[0] === "count" && unit === undefined),
    edge: (role === "start" || role === "end") && edge === undefined,
    zone: !isLength && !isInstant && zone === undefined && zoneArgument === undefined,
  };
  return (Object.keys(missing) as NeededFact[]).filter((fact) => missing[fact]);
}

function finished(draft: Draft): InferredArgument {
  const { role, as, evidence, ...facts } = draft.facts;
  const { type, required, minimum, maximum, choices = facts.choices } = draft.clues;
  const all = { role, as, ...facts, type, required, minimum, maximum, choices, unknown: unknownOf(draft), evidence };
  return Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined)) as never;
}

function expectTool(tool: unknown): void {
  const { name, description, inputSchema } = expectObject(tool, "tool");
  for (const [key, text] of Object.entries({ name, description })) {
    if (text != null && typeof text !== "string")
      throw invalidInput(`tool.${key}`, "text", text, "Give it as the server lists it.");
  }
  expectObject(inputSchema, "tool.inputSchema");
}

/**
 * Which of a tool's arguments are times, what its schema says of each, and what it leaves unsaid.
 *
 * @example inferTimeArguments({ name: "remind", inputSchema: { properties: { at: { format: "date-time" } } } })
 * // { arguments: { at: { role: "point", as: ["datetime"], … } } }
 */
export function inferTimeArguments(tool: ToolDescription): Inference {
  expectTool(tool);
  const { all, isPartial } = cluesOf(tool);
  // The tool's description is read once for each kind of argument, and not for each argument.
  const spellings = new Map<string, StatedSpelling>();
  function ofTool(clues: Clues): StatedSpelling {
    const kind = `${clues.type} ${/\b(?:date|day)\b/.test(clues.name)}`;
    return spellings.get(kind) ?? (spellings.set(kind, toolSpelling(clues)).get(kind) as StatedSpelling);
  }
  const rangeOf = (clues: Clues) =>
    endOf(clues).side && JSON.stringify([clues.path.slice(0, -1), endOf(clues).stem, endOf(clues).row, clues.type]);
  const judged: { clues: Clues; own: StatedSpelling; other: Draft | undefined; isTime: boolean }[] = [];
  let count = 0;
  for (const clues of all) {
    const own = ownSpelling(clues);
    const other = otherDraft(clues, own);
    const isTime = !other && isPointInTime(clues, own, all);
    judged.push({ clues, own, other, isTime });
    if ((other || isTime) && ++count > INFER_LIMITS.maxTimeArguments) break;
  }
  // Often only one end of a range says that it is a time.
  const timeRanges = new Set(judged.flatMap(({ clues, isTime }) => (isTime && rangeOf(clues)) || []));
  const drafts = judged.flatMap(({ clues, own, other, isTime }) => {
    const isOtherEnd = !/cursor|pagina|\bid\b/i.test(clues.notes.text) && timeRanges.has(rangeOf(clues) ?? "");
    return other ?? (isTime || isOtherEnd ? pointDraft(clues, own.as.length > 0 ? own : ofTool(clues)) : []);
  });
  const kept = drafts.slice(0, INFER_LIMITS.maxTimeArguments);
  pairUp(kept);
  const found = Object.fromEntries(kept.map((draft) => [draft.clues.argument, finished(draft)]));
  return isPartial || kept.length < drafts.length ? { arguments: found, partial: true } : { arguments: found };
}
