import { MAX_CALLS_IN_A_TURN, type Message } from "@time/audit";

const KEPT_CALLS = 50;

/**
 * A conversation whose last turn has room for one more call of `tool`. A longer one keeps its latest calls, and every
 * result. Its first calls and that tool's first stay too: once one has read what was asked, later reads are not blamed.
 */
export function withRoomForCall(messages: readonly Message[], tool: string): readonly Message[] {
  const start = messages.map(({ role }) => role).lastIndexOf("user") + 1;
  const total = messages.slice(start).reduce((count, { calls = [] }) => count + calls.length, 0);
  if (total < MAX_CALLS_IN_A_TURN) return messages;
  let [seen, seenOfTool] = [0, 0];
  const isKept = ({ name }: { readonly name: string }): boolean => {
    seen++;
    if (name === tool) seenOfTool++;
    return seen <= KEPT_CALLS || seen > total - KEPT_CALLS || (name === tool && seenOfTool <= KEPT_CALLS);
  };
  return messages.map((message, at) =>
    at < start || !message.calls ? message : { ...message, calls: message.calls.filter(isKept) },
  );
}
