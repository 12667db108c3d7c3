import { isRecord } from "@time/instant/internal";
import type { Arguments } from "@time/period-form";
import type { Tool } from "ai";
import type { ModelCall } from "../core/run/binder.js";
import type { PinnedCall } from "../core/run/pinned-calls.js";
import { isSameJson } from "../core/run/same-json.js";

/** What the SDK tells a tool of its call. The type's own name takes a parameter in version 7, and none in 6. */
export type CallOptions = Parameters<NonNullable<Tool["execute"]>>[1];

const KEY = "attime";

function hasApproval({ messages }: CallOptions): boolean {
  const last = messages?.at(-1);
  return last?.role === "tool" && last.content.some(({ type }) => type === "tool-approval-response");
}

/**
 * Keeps the real calls in the input of the model's call, under `attime`. The input is all that the SDK shows in a
 * request for approval, and all that it gives back with the answer, in whichever process.
 */
export class PinnedInput {
  readonly #arrived = new WeakSet<object>();

  constructor(private readonly hasApprovalHook: boolean) {}

  /** A call that the model has just made. */
  arrived(input: Arguments, context: CallOptions): ModelCall<CallOptions> {
    const { [KEY]: _imitated, ...args } = input;
    // In version 7, whose options have a `context`, approval can be asked for outside the tool.
    const mayBeShown = this.hasApprovalHook || "context" in context;
    this.#arrived.add(input);
    function onPinned(pinned: PinnedCall): void {
      const isNews = mayBeShown && pinned.calls.length > 0 && !isSameJson(pinned.calls, [args]);
      if (isNews) Reflect.set(input, KEY, pinned);
      else Reflect.deleteProperty(input, KEY);
    }
    return { args, context, id: context.toolCallId, isNew: true, onPinned };
  }

  /** A call about which the SDK asks whether it needs approval, as it does again when it has the answer. */
  toReview(input: Arguments, context: CallOptions): ModelCall<CallOptions> {
    return this.#arrived.has(input) || hasApproval(context)
      ? this.#known(input, context)
      : this.arrived(input, context);
  }

  /** A call that is about to run. If nobody was asked, the conversation keeps only what the model wrote. */
  toRun(input: Arguments, context: CallOptions): ModelCall<CallOptions> {
    const call = this.#known(input, context);
    if (!call.isApproved) Reflect.deleteProperty(input, KEY);
    return call;
  }

  #known(input: Arguments, context: CallOptions): ModelCall<CallOptions> {
    const { [KEY]: kept, ...args } = input;
    const isApproved = !this.#arrived.has(input) && hasApproval(context);
    const pinned =
      isApproved && isRecord(kept) && Array.isArray(kept.calls) ? (kept as unknown as PinnedCall) : undefined;
    return { args, context, id: context.toolCallId, isApproved, pinned };
  }
}
