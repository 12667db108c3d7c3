// Of all that a tool can reach, the SDK stores only the approvals with a paused run whatever context it is resumed in.
// So the real calls are kept there, as the note of a record that approves and rejects nothing.
import type { RunContext, RunToolApprovalItem } from "@openai/agents";
import type { Arguments } from "@time/period-form";
import type { PinnedCall } from "../core/run/pinned-calls.js";

type Approvals = Readonly<Record<string, { readonly messages?: Readonly<Record<string, string>> } | undefined>>;

const recordOf = (callId: string): string => `attime/${callId}`;
const notesIn = (approvals: Approvals, callId: string) => Object.values(approvals[recordOf(callId)]?.messages ?? {});

function pinnedIn({ approvals }: { readonly approvals: Approvals }, callId: string): PinnedCall | undefined {
  const note = notesIn(approvals, callId).at(-1);
  return note === undefined ? undefined : JSON.parse(note);
}

/** What was last kept for a call, and whether a person has approved that very call, and not the tool for good. */
export function reviewOf(context: RunContext, callId: string): { pinned: PinnedCall | undefined; isApproved: boolean } {
  const stored = context.toJSON();
  const isApproved = Object.values(stored.approvals).some(({ approved }) => [approved].flat().includes(callId));
  return { pinned: pinnedIn(stored, callId), isApproved };
}

/** Keeps the real calls with a run that is about to pause. */
export function keepPinned(context: RunContext, callId: string, pinned: PinnedCall): void {
  const messages = { [notesIn(context.toJSON().approvals, callId).length]: JSON.stringify(pinned) };
  Object(context)._mergeApprovals({ [recordOf(callId)]: { approved: [], rejected: [], messages } });
}

/**
 * The real calls behind an interruption, to show the person. For a tool that is not bound, that is the model's own.
 *
 * @example for (const interruption of result.interruptions) console.log(callsToApprove(result.state, interruption));
 */
export function callsToApprove(
  state: { toJSON(): { readonly context: { readonly approvals: Approvals } } },
  interruption: RunToolApprovalItem,
): Arguments[] {
  const pinned = pinnedIn(state.toJSON().context, Object(interruption.rawItem).callId);
  return pinned?.calls ?? [JSON.parse(interruption.arguments ?? "{}")];
}
