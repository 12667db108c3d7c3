import { isTimeError, type TimeError } from "@time/instant";
import type { Arguments } from "@time/period-form";
import type { Turn } from "../core/binding/turn.js";
import type { Binder } from "../core/run/binder.js";
import { binderOf, isListedTool, type ListedTool } from "../mcp/listed-tool.js";
import type { ProxyConfig } from "./config.js";
import { listTools } from "./list-tools.js";
import type { OwnRequests } from "./own-requests.js";
import { type Suggestion, suggestBinding } from "./suggest-config.js";

/** Something that the person should know about a server's tools. Each is told once. */
export type Finding =
  /** There is no config, and the tool has time arguments. */
  | ({ readonly kind: "inferred" } & Suggestion)
  /** They look time-bound, and the config does not name them. */
  | { readonly kind: "unbound"; readonly tools: readonly string[] }
  /** The config names them, and the server does not list them. */
  | { readonly kind: "unlisted"; readonly tools: readonly string[] }
  /** The tool's schema does not fit its binding, so it is left unbound. */
  | { readonly kind: "mismatch"; readonly tool: string; readonly error: TimeError }
  /** The server would not list its tools. */
  | { readonly kind: "no-list"; readonly reason: string };

/** What binding a server's tools needs of the proxy's host. */
export interface ToolsOptions {
  /** With none, each tool is bound as far as its schema is sure. */
  readonly config?: ProxyConfig;
  /** The clock and the person's zone. It is asked anew for each call. */
  readonly turn: () => Turn;
  readonly onFinding?: (finding: Finding) => void;
}

type ProxyBinder = Binder<void, Arguments, string>;

/** What is known of the server's tools, from the proxy's own listing and from the lists that the client asks for. */
export class ServerTools {
  /** The tools that the server has listed since it last said that they changed. */
  private readonly known = new Set<string>();
  /** A binder outlives a listing that leaves its tool as it was, since it holds the calls that await input. */
  private readonly bound = new Map<string, { readonly listed: string; readonly binder: ProxyBinder | undefined }>();
  private readonly told = new Set<string>();
  private listing: Promise<string | undefined> | undefined;

  constructor(
    private readonly requests: OwnRequests,
    private readonly options: ToolsOptions,
  ) {}

  /** Whether a call of this tool is the proxy's to handle, as far as is known before the tools are listed. */
  mayBind(name: unknown): name is string {
    const { config } = this.options;
    if (typeof name !== "string") return false;
    return config ? Object.hasOwn(config.tools, name) : !this.known.has(name) || this.binderOf(name) !== undefined;
  }

  /** Whether the model may have been shown words for this tool, which the server would not understand. */
  mustBind(name: string): boolean {
    return this.options.config !== undefined || this.bound.get(name)?.binder !== undefined;
  }

  isKnown(name: string): boolean {
    return this.known.has(name);
  }

  binderOf(name: string): ProxyBinder | undefined {
    return this.known.has(name) ? this.bound.get(name)?.binder : undefined;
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
      const unlisted = Object.keys(this.options.config?.tools ?? {}).filter((name) => !this.known.has(name));
      if (failure === undefined) this.tellOf("unlisted", unlisted);
      else if (this.isNews("no-list", failure)) this.options.onFinding?.({ kind: "no-list", reason: failure });
      return failure;
    });
    return this.listing;
  }

  /** Notes the entries of a list, and gives each as the client is to see it: itself, unless it is bound. */
  learn(entries: readonly unknown[]): unknown[] {
    const isOurs = ({ name }: ListedTool) => !this.options.config || this.mayBind(name);
    const others = entries.filter(isListedTool).filter((tool) => !isOurs(tool));
    const timeBound = others.map(suggestBinding).filter(({ binding, left }) => binding || left.length > 0);
    this.tellOf(
      "unbound",
      timeBound.map(({ tool }) => tool),
    );
    return entries.map((entry) => (isListedTool(entry) && isOurs(entry) ? this.bind(entry) : entry));
  }

  private bind(tool: ListedTool): ListedTool {
    const { name } = tool;
    const listed = JSON.stringify(tool);
    if (this.bound.get(name)?.listed !== listed) this.bound.set(name, { listed, binder: this.tryBind(tool) });
    this.known.add(name);
    const binder = this.binderOf(name);
    return binder && binder.binding.mode !== "guard" ? { ...tool, inputSchema: binder.shownSchema } : tool;
  }

  private tryBind(tool: ListedTool): ProxyBinder | undefined {
    const { config, turn } = this.options;
    const binding = config ? config.tools[tool.name] : this.infer(tool);
    try {
      return binding && binderOf(tool, { ...binding, turn, clock: () => turn().now });
    } catch (error) {
      if (!isTimeError(error)) throw error;
      if (this.isNews("mismatch", tool.name)) this.options.onFinding?.({ kind: "mismatch", tool: tool.name, error });
      return undefined;
    }
  }

  private infer(tool: ListedTool): Suggestion["binding"] {
    const suggestion = suggestBinding(tool);
    const { binding, left } = suggestion;
    if ((binding || left.length > 0) && this.isNews("inferred", tool.name)) {
      this.options.onFinding?.({ kind: "inferred", ...suggestion });
    }
    return binding;
  }

  private tellOf(kind: "unbound" | "unlisted", names: readonly string[]): void {
    const tools = names.filter((name) => this.isNews(kind, name));
    if (tools.length > 0) this.options.onFinding?.({ kind, tools });
  }

  private isNews(kind: Finding["kind"], subject: string): boolean {
    const key = `${kind} ${subject}`;
    return !this.told.has(key) && Boolean(this.told.add(key));
  }
}
