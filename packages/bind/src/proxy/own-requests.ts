import { withTextAt } from "../mcp/json-text.js";
import { answeredIdOf, type IdText, type Message, requestText } from "./message.js";

/** What a request of the proxy's own may ask for besides its answer. */
export interface RequestOptions {
  /** Cancels the request at the server, and rejects it. A reason that is text goes with the cancellation. */
  readonly signal?: AbortSignal;
  /** Takes the parameters of each progress notification, which then does not reach the client. */
  readonly onProgress?: (params: Record<string, unknown>) => void;
}

interface Waiting extends RequestOptions {
  readonly settle: (response: Message) => void;
}

/** The requests that the proxy itself makes of the server, on the connection that the client's requests also use. */
export class OwnRequests {
  // A client may use any id, and may itself be a proxy, so no fixed prefix would keep ours apart.
  private readonly prefix = `"attime-${Math.random().toString(36).slice(2)}-`;
  private readonly waiting = new Map<IdText, Waiting>();
  private count = 0;

  constructor(private readonly toServer: (text: string) => void) {}

  /** Sends a request, and gives the response, be it a result or an error. */
  send(method: string, params: string, { signal, onProgress }: RequestOptions = {}): Promise<Message> {
    const id = `${this.prefix}${++this.count}"`;
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const cancel = () => {
        const reason = typeof signal?.reason === "string" ? JSON.stringify(signal.reason) : undefined;
        this.waiting.delete(id);
        this.notify("notifications/cancelled", withTextAt(`{"requestId":${id}}`, ["reason"], reason));
        reject(signal?.reason);
      };
      const settle = (response: Message) => {
        this.waiting.delete(id);
        signal?.removeEventListener("abort", cancel);
        resolve(response);
      };
      signal?.addEventListener("abort", cancel, { once: true });
      this.waiting.set(id, { settle, onProgress });
      this.toServer(requestText(id, method, onProgress ? withTextAt(params, ["_meta", "progressToken"], id) : params));
    });
  }

  notify(method: string, params: string): void {
    this.toServer(requestText(undefined, method, params));
  }

  /** Takes a message from the server if it is about one of these requests, even a cancelled one, and says whether. */
  take(message: Message): boolean {
    const isProgress = message.method === "notifications/progress";
    const id = isProgress ? JSON.stringify(message.params.progressToken) : answeredIdOf(message);
    if (!id?.startsWith(this.prefix)) return false;
    if (isProgress) this.waiting.get(id)?.onProgress?.(message.params);
    else this.waiting.get(id)?.settle(message);
    return true;
  }
}
