import { valueAt } from "@time/period-form";
import { branchesOf, type JsonSchema, membersAlong } from "@time/period-form/schema";
import { slotsOfTime, type TimeDeclaration } from "@time/period-form/times";
import type { DefinedBinding } from "./binding.js";

/** A time of the tool's, and the argument that the model may name it in. */
export interface WordedTime {
  readonly time: TimeDeclaration;
  /** The path of the object that has the argument: the call itself, or each item of a list. */
  readonly scope: readonly string[];
  /** There is none in `guard` mode, or for the items of a list of bare values. */
  readonly name: string | undefined;
}

const firstPathOf = (time: TimeDeclaration): readonly string[] => slotsOfTime(time)[0]?.path ?? [];
const scopeOf = (path: readonly string[]): readonly string[] => path.slice(0, path.lastIndexOf("*") + 1);

function isTaken(name: string, scope: readonly string[], schema: JsonSchema): boolean {
  const object = membersAlong(scope, schema).at(-1)?.schema ?? schema;
  return branchesOf(object, schema).some(({ properties }) => valueAt(properties, [name]) !== undefined);
}

/** An object's only time, or else its first span, is named in `windowArgument`. Each other has a name from its own. */
export function wordedTimes({ times, period, mode, windowArgument }: DefinedBinding, schema: JsonSchema): WordedTime[] {
  return times.map((time) => {
    const path = firstPathOf(time);
    const scope = scopeOf(path);
    if (mode === "guard" || scope.length === path.length) return { time, scope, name: undefined };
    const beside = times.filter((other) => scopeOf(firstPathOf(other)).join("/") === scope.join("/"));
    const main = beside.length === 1 ? time : beside.find(({ kind }) => kind === "span");
    const isMain = time === main && !(period && scope.length === 0);
    let name = isMain && !isTaken(windowArgument, scope, schema) ? windowArgument : undefined;
    name ??= `${path.slice(scope.length).join("_")}_in_words`;
    return { time, scope, name: isTaken(name, scope, schema) ? undefined : name };
  });
}
