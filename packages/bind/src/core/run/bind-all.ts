import { expectObject, invalidInput } from "@time/instant/internal";
import type { ToolDescription } from "@time/period-form/infer";
import type { TimeDeclaration } from "@time/period-form/times";
import { inferredFor, type LeftArgument } from "../binding/infer-binding.js";
import { ADAPTER_KEYS, expectAdapterOptions, expectFunction } from "./expect-options.js";
import type { AdapterBinding, AdapterOptions, CallEvent, OutputOptions } from "./options.js";

/** What became of one call of the model's to the tool that is named `tool`. */
export type ToolCallEvent = CallEvent & { readonly tool: string };

/** The times that were found in a tool's schema, and the time arguments that are left to the model. */
export interface Inferred {
  readonly tool: string;
  readonly times: readonly TimeDeclaration[];
  readonly left: readonly LeftArgument[];
}

/** What `bindTools` takes in every framework. */
export interface BindAllOptions<Context, Output = never> extends AdapterOptions<Context, ToolCallEvent> {
  /** Bindings by name, which win over inference. `false` leaves a tool as it is. */
  readonly tools?: Readonly<Record<string, false | (AdapterBinding & OutputOptions<Output>)>>;
  /** Told of each tool in whose schema a time argument is found. */
  readonly onInferred?: (inferred: Inferred) => void;
}

/** One tool's options, which declare its times. */
export type ToolOptions<Context> = AdapterBinding & AdapterOptions<Context> & OutputOptions<unknown>;

/** Gives each tool of a set its options. */
export class ToolSetOptions<Context> {
  readonly #options: BindAllOptions<Context>;

  constructor(options: BindAllOptions<Context, never>) {
    expectObject(options, "options", ["tools", "onInferred", ...ADAPTER_KEYS]);
    expectAdapterOptions(options, "options");
    const { tools = {}, onInferred } = options;
    expectObject(tools, "tools");
    if (onInferred !== undefined) expectFunction(onInferred, "options.onInferred", "(found) => console.log(found)");
    this.#options = options;
  }

  /** Throws if a binding names a tool that is not among these. */
  expectAmong(names: readonly string[]): void {
    const missing = Object.keys(this.#options.tools ?? {}).find((name) => !names.includes(name));
    if (missing === undefined) return;
    throw invalidInput(
      `tools.${missing}`,
      "the name of one of the tools",
      missing,
      `It has ${names.join(", ") || "none"}.`,
    );
  }

  isNamed(name: string): boolean {
    return Object.hasOwn(this.#options.tools ?? {}, name);
  }

  /** A tool's options, or nothing if it is to be left as it is. */
  of(tool: ToolDescription & { readonly name: string }): ToolOptions<Context> | undefined {
    const { tools, onInferred, onCall, ...shared } = this.#options;
    const { name } = tool;
    const named = this.isNamed(name) ? tools?.[name] : {};
    if (named === false) return undefined;
    const own = expectObject(named, `tools.${name}`) as AdapterBinding;
    const inferred = inferredFor(own, tool);
    if (inferred && inferred.times.length + inferred.left.length > 0) onInferred?.({ tool: name, ...inferred });
    if (inferred?.times.length === 0 && !this.isNamed(name)) return undefined;
    return {
      ...shared,
      ...own,
      ...(inferred?.times.length && { times: inferred.times }),
      onCall: onCall && ((event, context) => onCall({ ...event, tool: name }, context)),
    };
  }
}
