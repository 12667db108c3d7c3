// `earliest=` and `latest=` in the base search override the job's own arguments. Those of a subsearch are its own.
import type { Arguments } from "../arguments/path.js";
import { Conflict, type Dialect, queryText } from "./dialect.js";

const TOKEN = /\s*(?:(earliest|latest)\s*=\s*(?:"([^"]*)"|(now\(\)|[^\s|()[\]]+))|"(?:[^"\\]|\\.?)*"?|[\w.:]+|\S|$)/giy;

/** A search, without the modifiers that hold for all of it. */
interface PartedSearch {
  readonly modifiers: [argument: string, value: string][];
  readonly rest: string;
  /** One stands where it cannot be taken out: in parentheses, or beside OR or NOT. */
  readonly isTangled: boolean;
}

function partSearch(search: unknown): PartedSearch {
  const tokens = [...queryText(search, "search").matchAll(TOKEN)];
  const words = tokens.map(([text]) => text.trim());
  const kept = tokens.map(([text]) => text);
  const modifiers: PartedSearch["modifiers"] = [];
  let [brackets, parentheses, isTangled] = [0, 0, false];
  for (const [index, [, name, quoted, bare]] of tokens.entries()) {
    const [before = "", word, after] = [words[index - 1], words[index], words[index + 1]];
    brackets += Number(word === "[") - Number(word === "]");
    parentheses += Number(word === "(") - Number(word === ")");
    // A search may start with a pipe, as `| tstats` does.
    if (word === "|" && brackets === 0 && index > 0) break;
    if (name === undefined || brackets > 0) continue;
    if (parentheses > 0 || /^(OR|NOT)$/.test(before) || after === "OR") {
      isTangled = true;
      continue;
    }
    modifiers.push([`${name.toLowerCase()}_time`, quoted ?? bare ?? ""]);
    kept[index] = "";
    if (before === "AND" && kept[index - 1]) kept[index - 1] = "";
    else if (after === "AND") kept[index + 1] = "";
  }
  return { modifiers, rest: kept.join("").trim(), isTangled };
}

export const SPLUNK: Dialect = {
  restate(args) {
    const { modifiers, isTangled } = partSearch(args.search);
    const inline: Arguments = Object.fromEntries(modifiers);
    if (isTangled || Object.keys(inline).length < modifiers.length) return new Conflict('"earliest=" or "latest="');
    // With `earliest=` alone, the search runs up to now, whatever the job says.
    return modifiers.length > 0 ? { ...args, latest_time: undefined, ...inline } : args;
  },
  clear(args) {
    const { modifiers, rest } = partSearch(args.search);
    return modifiers.length > 0 ? { ...args, search: rest } : args;
  },
};
