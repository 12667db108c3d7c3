import { listText } from "../mcp/json-text.js";
import type { IdText } from "./message.js";

/** The responses to a batch that the proxy took apart. JSON-RPC gives them to the client as one list. */
export class BatchReply {
  private readonly responses: string[] = [];

  constructor(
    private readonly waiting: Set<IdText>,
    private readonly toClient: (line: string) => void,
  ) {}

  /** Takes a request's response, or none if it was cancelled. */
  settle(id: IdText, response: string | undefined): void {
    if (!this.waiting.delete(id)) return;
    if (response !== undefined) this.responses.push(response);
    if (this.waiting.size === 0 && this.responses.length > 0) this.toClient(listText(this.responses));
  }
}
