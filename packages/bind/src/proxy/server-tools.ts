import { isTimeError, type TimeError } from "@time/instant";
import { guessForms } from "@time/period-form/infer";
import type { ListedTool } from "../mcp/listed-tool.js";
import { type BoundTool, bindListedTool } from "./bound-tool.js";
import type { ProxyConfig } from "./config.js";
import { isListedTool, listTools } from "./list-tools.js";
import type { OwnRequests } from "./own-requests.js";

/** Something that the person should know about a server's tools. Each is told once. */
export type Finding =
  /** They look time-bound, and the config does not name them. */
  | { readonly kind: "unbound"; readonly tools: readonly string[] }
  /** The config names them, and the server does not list them. */
  | { readonly kind: "unlisted"; readonly tools: readonly string[] }
  /** The tool's schema does not fit its binding, so it is left unbound. */
  | { readonly kind: "mismatch"; readonly tool: string; readonly error: TimeError }
  /** The server would not list its tools. */
  | { readonly kind: "no-list"; readonly reason: string };

/** What is known of the server's tools, from the proxy's own listing and from the lists that the client asks for. */
export class ServerTools {
  /** A tool that is listed and not bound has no value. */
  private readonly known = new Map<string, BoundTool | undefined>();
  private readonly told = new Set<string>();
  private listing: Promise<string | undefined> | undefined;

  constructor(
    private readonly config: ProxyConfig,
    private readonly requests: OwnRequests,
    private readonly onFinding: (finding: Finding) => void,
  ) {}

  isConfigured(name: unknown): name is string {
    return typeof name === "string" && Object.hasOwn(this.config.tools, name);
  }

  isKnown(name: string): boolean {
    return this.known.has(name);
  }

  bound(name: string): BoundTool | undefined {
    return this.known.get(name);
  }

  /** For when the server says that its tools have changed. */
  forget(): void {
    this.known.clear();
  }

  /** Lists the tools, unless that is under way. Gives the reason if it fails. */
  refresh(meta: string | undefined): Promise<string | undefined> {
    this.listing ??= listTools(this.requests, meta).then(({ tools, failure }) => {
      this.listing = undefined;
      this.learn(tools);
      const unlisted = Object.keys(this.config.tools).filter((name) => !this.known.has(name));
      if (failure === undefined) this.tellOf("unlisted", unlisted);
      else if (this.isNews("no-list", failure)) this.onFinding({ kind: "no-list", reason: failure });
      return failure;
    });
    return this.listing;
  }

  /** Notes the entries of a list, and gives each as the client is to see it: itself, unless it is bound. */
  learn(entries: readonly unknown[]): unknown[] {
    const unbound = entries.filter(isListedTool).filter((tool) => !this.isConfigured(tool.name));
    const timeBound = unbound.filter((tool) => guessForms(tool.inputSchema).length > 0).map(({ name }) => name);
    this.tellOf("unbound", timeBound);
    return entries.map((entry) => (isListedTool(entry) && this.isConfigured(entry.name) ? this.bind(entry) : entry));
  }

  private bind(tool: ListedTool): ListedTool {
    const bound = this.tryBind(tool);
    this.known.set(tool.name, bound);
    return bound?.shown ?? tool;
  }

  private tryBind(tool: ListedTool): BoundTool | undefined {
    try {
      return bindListedTool(tool, this.config);
    } catch (error) {
      if (!isTimeError(error)) throw error;
      if (this.isNews("mismatch", tool.name)) this.onFinding({ kind: "mismatch", tool: tool.name, error });
      return undefined;
    }
  }

  private tellOf(kind: "unbound" | "unlisted", names: readonly string[]): void {
    const tools = names.filter((name) => this.isNews(kind, name));
    if (tools.length > 0) this.onFinding({ kind, tools });
  }

  private isNews(kind: Finding["kind"], subject: string): boolean {
    const key = `${kind} ${subject}`;
    return !this.told.has(key) && Boolean(this.told.add(key));
  }
}
