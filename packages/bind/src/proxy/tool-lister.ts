import { type Listing, listTools } from "./list-tools.js";
import { parseMessages, requestIdOf, resultText } from "./message.js";
import { OwnRequests } from "./own-requests.js";

const LAST_HANDSHAKE_REVISION = "2025-11-25";
const FIRST_STATELESS_REVISION = "2026-07-28";

/** A client that does nothing but list a server's tools. */
export class ToolLister {
  private readonly requests: OwnRequests;

  constructor(private readonly toServer: (line: string) => void) {
    this.requests = new OwnRequests(toServer);
  }

  fromServer(line: string): void {
    for (const message of parseMessages(line)) {
      const id = requestIdOf(message);
      // It declares no capability, so all that a server may ask of it is a ping.
      if (id !== undefined) this.toServer(resultText(id, "{}"));
      else this.requests.take(message);
    }
  }

  /** Lists after a handshake or, if the server refuses that, as revisions with no handshake do. */
  async list(clientInfo: { name: string; version: string }): Promise<Listing> {
    const handshake = { protocolVersion: LAST_HANDSHAKE_REVISION, capabilities: {}, clientInfo };
    const { result, error } = await this.requests.send("initialize", JSON.stringify(handshake));
    if (result !== undefined) {
      this.requests.notify("notifications/initialized", "{}");
      return listTools(this.requests, undefined);
    }
    const envelope = {
      "io.modelcontextprotocol/protocolVersion": FIRST_STATELESS_REVISION,
      "io.modelcontextprotocol/clientCapabilities": {},
      "io.modelcontextprotocol/clientInfo": clientInfo,
    };
    const listing = await listTools(this.requests, JSON.stringify(envelope));
    return listing.failure === undefined ? listing : { tools: [], failure: String(error?.message ?? listing.failure) };
  }
}
