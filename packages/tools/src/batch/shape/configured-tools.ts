import { invalidInput, unsupportedInput } from "@time/instant/internal";
import type { Arguments } from "@time/period-form";
import { unmetCondition } from "@time/period-form/schema";
import { expectShallow } from "../../contract/expect-shallow.js";
import type { Draft } from "../fields/paths.js";
import { parseArguments } from "./logged-call.js";

/** How one tool takes a window, and in which of its calls. */
interface Binding {
  readonly period?: unknown;
  readonly when?: Readonly<Record<string, unknown>>;
}

/** The bindings of the proxy's config, by the name of their tool. */
export type ConfiguredTools = Readonly<Record<string, Binding>>;

const bindingOf = ({ tool }: Draft, tools: ConfiguredTools): Binding | undefined =>
  typeof tool === "string" && Object.hasOwn(tools, tool) ? tools[tool] : undefined;

/** The period of a row's tool. It wins over the row's own, so that a log can be audited by a corrected config. */
export function periodOf(request: Draft, tools: ConfiguredTools): unknown {
  const period = bindingOf(request, tools)?.period ?? request.period;
  if (period !== undefined) return period;
  const { tool } = request;
  const fix = tool === undefined ? "Say where it is with --map tool=PATH." : "Add it to the config, with its period.";
  throw invalidInput("tool", "the name of a tool in the config", tool, fix);
}

/** Refuses a call that reads no range, such as an instant query. */
export function expectRangeCall(request: Draft, tools: ConfiguredTools, hasOwnPeriod: boolean): void {
  const when = bindingOf(request, tools)?.when;
  const unmet =
    when && unmetCondition(expectShallow(parseArguments(request.arguments), "arguments") as Arguments, when);
  // The proxy logs a call, with its period, only if it reads a range: what it left out had the right default.
  if (!unmet || (unmet.found === undefined && hasOwnPeriod)) return;
  const expected = `${JSON.stringify(unmet.wanted)}, with which the tool reads a range`;
  throw unsupportedInput(`arguments.${unmet.argument}`, expected, unmet.found, "This call has no window to judge.");
}
