import { listText, respell, textAt, withTextAt } from "../mcp/json-text.js";
import { BatchReply } from "./batch-reply.js";
import { BoundCalls, type CallHost, type Rewrite } from "./bound-calls.js";
import { defineProxyConfig } from "./config.js";
import {
  answeredIdOf,
  cancelledIdOf,
  envelopeOf,
  errorText,
  fieldsOf,
  type IdText,
  type Message,
  parseMessages,
  requestIdOf,
  resultText,
  statedRevisionOf,
} from "./message.js";
import { OwnRequests } from "./own-requests.js";
import { ServerTools, type ToolsOptions } from "./server-tools.js";

/** What a proxy needs of its host. A message is one line of JSON text, without its line break. */
export interface ProxyOptions extends CallHost, ToolsOptions {
  readonly toServer: (line: string) => void;
}

/** The proxy between one MCP client and one MCP server, whatever their transports. */
export interface McpProxy {
  fromClient(line: string): void;
  fromServer(line: string): void;
  /** Settles when no request of the client's is waiting for its answer. */
  idle(): Promise<void>;
  /** For when the server is gone: every waiting request, and every later one, gets an error with this reason. */
  close(reason: string): void;
}

/** A request of the client's that has no answer yet. */
interface Pending {
  readonly request: Message;
  /** Set while the proxy, and not the server, has the request in hand. */
  abort?: AbortController;
  /** Rewrites the server's answer. */
  rewrite?: Rewrite;
  /** The batch that it came in, if that also had a bound call. */
  readonly batch?: BatchReply;
}

const isBatch = (line: string): boolean => line.trimStart().startsWith("[");

/** Puts each message of a line through `pass`, and sends what is left: the line itself, if nothing has changed. */
function relayLine(
  line: string,
  messages: readonly Message[],
  pass: (message: Message) => string | undefined,
  send: (line: string) => void,
): void {
  const texts = messages.map(pass);
  const kept = texts.filter((text) => text !== undefined);
  if (texts.every((text, index) => text === messages[index]?.text)) send(line);
  else if (kept.length > 0) send(isBatch(line) ? listText(kept) : kept.join());
}

class Relay implements McpProxy {
  private readonly pending = new Map<IdText, Pending>();
  private readonly requests: OwnRequests;
  private readonly tools: ServerTools;
  private readonly calls: BoundCalls;
  private readonly awaitingIdle: (() => void)[] = [];
  private closedFor: string | undefined;
  private offersTools = true;
  private hasListed = false;

  constructor(private readonly options: ProxyOptions) {
    this.requests = new OwnRequests((line) => this.toServer(line));
    this.tools = new ServerTools(this.requests, options);
    this.calls = new BoundCalls(this.requests, options);
  }

  fromClient(line: string): void {
    const messages = parseMessages(line);
    const isTakenApart = isBatch(line) && messages.some((message) => this.isBoundCall(message));
    const ids = messages.flatMap((message) => requestIdOf(message) ?? []);
    const batch = isTakenApart ? new BatchReply(new Set(ids), this.options.toClient) : undefined;
    const pass = (message: Message) => this.passToServer(message, batch);
    relayLine(line, messages, pass, (text) => this.toServer(text));
    if (messages.some(({ method }) => method === "notifications/initialized")) this.listAtStart(undefined);
  }

  fromServer(line: string): void {
    if (this.closedFor === undefined)
      relayLine(line, parseMessages(line), (message) => this.passToClient(message), this.options.toClient);
  }

  async idle(): Promise<void> {
    if (!this.isIdle()) await new Promise<void>((resolve) => this.awaitingIdle.push(resolve));
  }

  close(reason: string): void {
    this.closedFor ??= reason;
    for (const [id, { abort }] of this.pending) {
      abort?.abort();
      this.reply(id, errorText(id, reason));
    }
  }

  /** A subscription has no answer until the connection ends, so nothing waits for it. */
  private isIdle(): boolean {
    for (const { request } of this.pending.values()) if (request.method !== "subscriptions/listen") return false;
    return true;
  }

  private toServer(line: string): void {
    if (this.closedFor === undefined) this.options.toServer(line);
  }

  private listAtStart(meta: string | undefined): void {
    if (this.offersTools && !this.hasListed) void this.tools.refresh(meta);
    this.hasListed = true;
  }

  private isBoundCall({ method, params }: Message): boolean {
    return method === "tools/call" && this.tools.mayBind(params.name);
  }

  private passToServer(message: Message, batch: BatchReply | undefined): string | undefined {
    const cancelled = cancelledIdOf(message);
    if (cancelled !== undefined) return this.cancel(cancelled, message);
    const id = requestIdOf(message);
    if (id === undefined) return message.text;
    const pending: Pending = { request: message, batch };
    this.pending.set(id, pending);
    if (this.closedFor !== undefined) return void this.reply(id, errorText(id, this.closedFor));

    const { method, params } = message;
    // A revision with no handshake has no other start.
    if (method === "tools/list" && statedRevisionOf(message)) this.listAtStart(envelopeOf(message));
    if (this.isBoundCall(message)) return void this.call(id, params.name as string, pending);
    pending.rewrite = this.calls.rewriteForTask(message);
    return message.text;
  }

  private cancel(id: IdText, cancellation: Message): string | undefined {
    const abort = this.pending.get(id)?.abort;
    this.settle(id);
    abort?.abort(cancellation.params.reason);
    return abort ? undefined : cancellation.text;
  }

  private async call(id: IdText, name: string, pending: Pending): Promise<void> {
    const { request } = pending;
    pending.abort = new AbortController();
    const { signal } = pending.abort;
    const forward = (text: string, rewrite?: Rewrite) => {
      Object.assign(pending, { abort: undefined, rewrite });
      this.toServer(text);
    };
    try {
      const failure = this.tools.isKnown(name) ? undefined : await this.tools.refresh(envelopeOf(request));
      signal.throwIfAborted();
      const binder = this.tools.binderOf(name);
      if (binder) {
        const result = await this.calls.run(request, binder, { signal, forward });
        if (result !== undefined && !signal.aborted) this.reply(id, resultText(id, result));
      } else if (failure === undefined || !this.tools.mustBind(name)) forward(request.text);
      // Sent as it is, the call would lose its window and read the tool's default.
      else this.reply(id, errorText(id, `${name} cannot be bound, as the server did not list its tools: ${failure}`));
    } catch (error) {
      if (!signal.aborted) this.reply(id, errorText(id, (error as Error).message));
    }
  }

  private passToClient(message: Message): string | undefined {
    if (this.requests.take(message)) return undefined;
    if (message.method === "notifications/tools/list_changed") this.tools.forget();
    const id = answeredIdOf(message);
    const pending = id === undefined ? undefined : this.pending.get(id);
    if (id === undefined || pending === undefined) return message.text;

    const { method } = pending.request;
    if (method === "initialize") this.offersTools = fieldsOf(message.result?.capabilities).tools !== undefined;
    const text =
      method === "tools/list" ? this.withBoundSchemas(message) : (pending.rewrite?.(message) ?? message.text);
    // A finding may have led the host to close the proxy, which has then answered this request.
    return this.closedFor === undefined ? this.settle(id, text) : undefined;
  }

  private withBoundSchemas({ result, text }: Message): string {
    const listed = result?.tools;
    if (!Array.isArray(listed)) return text;
    const shown = this.tools.learn(listed);
    if (shown.every((tool, index) => tool === listed[index])) return text;
    return withTextAt(text, ["result", "tools"], respell(shown, listed, textAt(text, "result", "tools")));
  }

  private reply(id: IdText, response: string): void {
    if (this.settle(id, response) !== undefined) this.options.toClient(response);
  }

  /** Ends a request. Gives its response back to be sent, unless a batch has taken it. */
  private settle(id: IdText, response?: string): string | undefined {
    const batch = this.pending.get(id)?.batch;
    this.pending.delete(id);
    batch?.settle(id, response);
    if (this.isIdle()) for (const resolve of this.awaitingIdle.splice(0)) resolve();
    return batch ? undefined : response;
  }
}

/**
 * Makes a proxy that binds the tools in a config or, with none, all that it is sure of. It reads and writes nothing itself: its host hands it each line from
 * either side. What it does not rewrite goes through as its original text.
 */
export function createProxy(options: ProxyOptions): McpProxy {
  return new Relay({
    ...options,
    config: options.config === undefined ? undefined : defineProxyConfig(options.config),
  });
}
