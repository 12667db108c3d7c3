import type { IncomingMessage } from "node:http";
import {
  answeredIdOf,
  cancelledIdOf,
  errorText,
  type IdText,
  type Message,
  parseMessages,
  requestIdOf,
  withTextAt,
} from "@time/bind/proxy";
import { type Ending, LOST_STATUS, type Receive, type ServerLink } from "../server-link.js";
import type { Endpoint } from "./endpoint.js";
import { explainError, explainStatus, refusesCredentials } from "./http-failure.js";
import { isEventStream, readBody } from "./read-body.js";
import { RoutingHeaders } from "./routing-headers.js";
import { Session } from "./session.js";

const POST_HEADERS = { "content-type": "application/json", accept: "application/json, text/event-stream" };
const HANDSHAKE: readonly unknown[] = ["initialize", "notifications/initialized"];
const MAX_GOODBYE_MS = 700;

/** A POST under way. */
interface Post {
  /** Its requests that have no answer yet, each with its method. */
  readonly unanswered: Map<IdText, string | undefined>;
  readonly abort: AbortController;
}

/** A server behind a Streamable HTTP endpoint. Every request gets an answer, if need be an error of the proxy's. */
export class HttpLink implements ServerLink {
  readonly ended: Promise<Ending>;
  private readonly session: Session;
  private readonly routing = new RoutingHeaders();
  private readonly posts = new Set<Post>();
  private readonly open = new AbortController();
  private handshake: Promise<unknown> = Promise.resolve();
  private settle!: (ending: Ending) => void;

  constructor(
    private readonly endpoint: Endpoint,
    private readonly receive: Receive,
    private readonly warn: (text: string) => void,
  ) {
    this.session = new Session(endpoint);
    this.ended = new Promise((resolve) => {
      this.settle = resolve;
    });
  }

  send(line: string): void {
    const messages = parseMessages(line);
    const [first] = messages;
    if (first === undefined || this.open.signal.aborted) return;
    if (this.cancel(cancelledIdOf(first)) && this.session.revision === undefined) return;

    const requests = messages.filter((message) => requestIdOf(message) !== undefined);
    const unanswered = new Map(requests.map(({ id, method }) => [id as IdText, method]));
    const post = { unanswered, abort: new AbortController() };
    this.posts.add(post);
    // POSTs overtake one another, and none may overtake the handshake, unless it is a response that the server awaits.
    const turn = first.method === undefined ? Promise.resolve() : this.handshake;
    const done = turn.then(() => this.post(line, first, post)).finally(() => this.posts.delete(post));
    if (HANDSHAKE.includes(first.method)) this.handshake = done;
  }

  async ready(): Promise<void> {}

  stop(): void {
    if (this.open.signal.aborted) return;
    this.abortAll();
    const goodbye = { method: "DELETE", headers: {}, signal: AbortSignal.timeout(MAX_GOODBYE_MS) } as const;
    const said =
      this.session.id === undefined ? undefined : this.session.send(goodbye).then((reply) => reply.destroy());
    void Promise.allSettled([said]).then(() => this.settle({ reason: "the session was closed", status: 0 }));
  }

  private abortAll(): void {
    this.open.abort();
    for (const { abort } of this.posts) abort.abort();
  }

  /** Closes a request's stream. Where no `initialize` settled a revision, that is all there is to a cancellation. */
  private cancel(id: IdText | undefined): boolean {
    if (id === undefined) return false;
    for (const { unanswered, abort } of this.posts) if (unanswered.delete(id) && unanswered.size === 0) abort.abort();
    return true;
  }

  private async post(body: string, first: Message, post: Post): Promise<void> {
    const { host } = this.endpoint.url;
    const { signal } = post.abort;
    let failure: string | undefined;
    try {
      if (first.method === "initialize") this.session.id = this.session.revision = undefined;
      const headers = { ...POST_HEADERS, ...this.routing.of(first) };
      const response = await this.session.send({ method: "POST", headers, body, signal });
      const status = response.statusCode ?? 0;
      if (status === 404 && this.session.id !== undefined) {
        this.abortAll();
        return this.settle({ reason: `${host} has ended the session. Start a new one.`, status: LOST_STATUS });
      }
      if (first.method === "initialize") this.session.id = response.headers["mcp-session-id"]?.toString();
      await (status < 300 ? this.readAnswers(response, post) : this.readRefusal(response, post));
      if (status >= 300 || post.unanswered.size > 0) failure = explainStatus(host, status);
      else if (first.method === "notifications/initialized") void this.listen();
    } catch (error) {
      failure = explainError(host, error);
    }
    if (failure === undefined || signal.aborted || (requestIdOf(first) && post.unanswered.size === 0)) return;
    this.warn(failure);
    for (const id of post.unanswered.keys()) await this.receive(errorText(id, failure));
  }

  private async readAnswers(response: IncomingMessage, post: Post): Promise<void> {
    if (post.unanswered.size === 0) return void response.resume();
    if (!isEventStream(response)) return this.deliver(await readBody(response), post);
    for await (const text of this.session.stream(post.abort.signal, response)) {
      await this.deliver(text, post);
      if (post.unanswered.size === 0) break;
    }
  }

  /** A server that refuses a POST may say why in a JSON-RPC error, though often with no id. */
  private async readRefusal(response: IncomingMessage, post: Post): Promise<void> {
    const [refusal] = parseMessages(await readBody(response));
    if (typeof refusal?.error?.message !== "string" || !Number.isInteger(refusal.error.code)) return;
    if (refusesCredentials(response.statusCode ?? 0)) return;
    const text = withTextAt(refusal.text, ["jsonrpc"], '"2.0"');
    for (const id of post.unanswered.keys()) await this.deliver(withTextAt(text, ["id"], id), post);
  }

  private async listen(): Promise<void> {
    try {
      for await (const text of this.session.stream(this.open.signal)) await this.deliver(text);
    } catch (error) {
      if (!this.open.signal.aborted) this.warn(explainError(this.endpoint.url.host, error));
    }
  }

  private async deliver(text: string, post?: Post): Promise<void> {
    const messages = parseMessages(text).filter(({ id, method, error }) => id ?? method ?? error);
    for (const message of messages) {
      const id = answeredIdOf(message) ?? "";
      const method = post?.unanswered.get(id);
      post?.unanswered.delete(id);
      if (method === "tools/list") this.routing.learn(message.result?.tools);
      if (method === "initialize") this.session.revision = message.result?.protocolVersion?.toString();
    }
    // In JSON a line break can only be white space.
    if (messages.length > 0) await this.receive(text.trim().replace(/[\r\n]/g, " "));
  }
}
