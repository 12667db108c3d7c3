import type { DateOrder, ResolveContext } from "@time/range/english";
import type { Call, Message, ToolDefinition } from "../conversation.js";

/** The calls that are judged are those in `messages` after the last user message, and then `calls`. Earlier ones are context. */
export interface Turn {
  readonly messages: readonly Message[];
  readonly tools?: readonly ToolDefinition[] | undefined;
  /** Calls that are about to run. */
  readonly calls?: readonly Call[] | undefined;
  readonly now?: string | undefined;
  readonly zone?: string | undefined;
  readonly weekStart?: ResolveContext["weekStart"];
  readonly dateOrder?: DateOrder | undefined;
  /** Declarations that win over inference, by tool name: the `tools` of a proxy config. */
  readonly config?: Readonly<Record<string, unknown>> | undefined;
}

/** `unchecked` is anything that is neither surely right nor surely wrong. */
export type Verdict = "right" | "wrong" | "unchecked";

/** A point has `at`. A span has `from` and `to`, null where it is open. RFC 3339 on the person's clock. */
export interface Timing {
  readonly at?: string;
  readonly from?: string | null;
  readonly to?: string | null;
  readonly description: string;
}

/** `call` counts the judged calls from 0, so a guard's pending call is the last. */
export interface ArgumentVerdict {
  readonly call: number;
  readonly callId?: string;
  readonly tool: string;
  readonly argument: string;
  readonly value: unknown;
  readonly verdict: Verdict;
  readonly reason: string /* kebab-case: "fits", "no-clock", "no-zone", ... */;
}

/** One mistake. `call` and `tool` are absent for one in the agent's own text. */
export interface Finding {
  readonly call?: number;
  readonly callId?: string;
  readonly tool?: string;
  readonly said: Timing & { readonly text: string };
  readonly sent: Timing & { readonly arguments: Readonly<Record<string, unknown>> /* time arguments or terms only */ };
  readonly causes: readonly string[];
  /** The time arguments to send in their place, where that is certain. Terms of a search are in `explanation` alone. */
  readonly fix?: Readonly<Record<string, unknown>>;
  /** Whole sentences, for a person or the model. They hold only the time words and time arguments. */
  readonly explanation: string;
}

/** A turn is `wrong` if it has a finding, `right` if some argument is, and else `unchecked`. */
export interface TurnCheck {
  readonly verdict: Verdict;
  readonly findings: readonly Finding[];
  readonly arguments: readonly ArgumentVerdict[];
}
