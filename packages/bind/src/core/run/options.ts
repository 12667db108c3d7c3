import type { InstantText } from "@time/instant";
import type { Arguments, Period } from "@time/period-form";
import type { PresetOptionName } from "@time/period-form/presets";
import type { TimeRange } from "@time/range";
import type { Binding } from "../binding/binding.js";
import type { Turn } from "../binding/turn.js";
import type { BoundCall } from "../choose/bind-call.js";
import type { Receipt } from "../choose/receipt.js";
import type { HeldSpan } from "./held.js";

/** What became of one call of the model's, whose arguments were `input`. */
export type CallEvent = BoundCall & { readonly input: Arguments };

/** What every adapter takes beside a binding. `Context` is what its framework knows of a call. */
export interface AdapterOptions<Context, Event = CallEvent> {
  /** The turn that a call belongs to. It is asked on every call, so one bound tool serves every user. */
  readonly turn: (context: Context) => Turn | PromiseLike<Turn>;
  /** Told of each refusal, and of each run before the tool is called. If it throws, the tool is not called. */
  readonly onCall?: (event: Event, context: Context) => unknown;
  /** How many of a window's calls run at once. The default is 4. */
  readonly concurrency?: number;
  /** The tool's clock, from which it measures a look-back. The default is this host's. */
  readonly clock?: () => InstantText;
}

/** A binding as an adapter takes it. `Name` is its `windowArgument`, for the type checker. */
export interface AdapterBinding<Name extends string = string> extends Omit<Binding, "period"> {
  /** A declaration, a preset's name, or a preset with options. With neither this nor `times`, the times are inferred. */
  readonly period?:
    | Period
    | string
    | ({ readonly preset: string } & { readonly [Option in PresetOptionName]?: string });
  readonly windowArgument?: Name;
}

/** For a tool whose outputs say how much data it has. */
export interface Holding<Output> {
  /** The span that an output really holds, or `undefined` if it does not say. The receipt then has a `coverage`. */
  readonly held?: (output: Output) => HeldSpan | undefined | PromiseLike<HeldSpan | undefined>;
}

/** What a binding can make of a tool's outputs. */
export interface OutputOptions<Output> extends Holding<Output> {
  /** Makes one output of a split window's, which are in time order. A tool with an output schema splits only with it. */
  readonly merge?: (outputs: Output[]) => Output | PromiseLike<Output>;
}

/** What the model writes for a bound tool. Any of the tool's own arguments may be a period's, and so be left out. */
export type BoundInput<Input, Name extends string = "window"> = Partial<Omit<Input, Name>> & {
  [Key in Name]?: string | null;
};

/** What a bound tool read. */
export interface BoundOutput<Input, Output> {
  /** What the tool was given in each call, in time order. */
  readonly inputs: Input[];
  /** What it answered to each, or the one output that `merge` made of them. */
  readonly outputs: Output[];
  /** The range that each call read. It is empty if the receipt claims none. */
  readonly ranges: TimeRange[];
  readonly receipt: Receipt;
}
