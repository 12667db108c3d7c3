import { expectObject, invalidInput } from "@time/instant/internal";
import type { Arguments } from "@time/period-form";
import { type BindAllOptions, type ToolCallEvent, ToolSetOptions } from "../core/run/bind-all.js";
import type { Binder } from "../core/run/binder.js";
import type { AdapterBinding, AdapterOptions, OutputOptions } from "../core/run/options.js";
import { callBound, type ToolResult } from "./call-bound.js";
import { listPages } from "./list-pages.js";
import { binderOf, type ListedTool } from "./listed-tool.js";

/** As much of a client as is needed. Those of the official SDK's versions 1 and 2 both have it. */
export interface McpClient {
  listTools(params?: { cursor?: string }): Promise<{ tools: ListedTool[]; nextCursor?: string }>;
  callTool(params: { name: string; arguments?: Arguments }): Promise<ToolResult>;
}

type CallTool<Client extends McpClient> = Client["callTool"];

/** One tool's binding. Its `safeToRepeat` defaults to the tool's `readOnlyHint`. */
export interface ToolBinding<Result = ToolResult> extends AdapterBinding, OutputOptions<Result> {}

/** The bindings of a server's tools by name, and how their calls find their turn. */
export interface BindOptions<Context = void, Result = ToolResult> extends AdapterOptions<Context, ToolCallEvent> {
  readonly tools: Readonly<Record<string, ToolBinding<Result>>>;
}

/** The client, whose `callTool` also takes a `context`. That goes to `turn` and `onCall`, and not to the server. */
export type BoundClient<Client extends McpClient, Context = void> = Client & {
  callTool(
    params: Parameters<CallTool<Client>>[0] & { context: Context },
    ...rest: Parameters<CallTool<Client>> extends [unknown, ...infer Rest] ? Rest : []
  ): ReturnType<CallTool<Client>>;
};

/**
 * Binds the tools of a connected MCP client. It answers with a view of the client in which `listTools` and `callTool`
 * are bound, and all else is as it was. It rejects if a binding names no tool of the server's, or does not fit it.
 *
 * @example const bound = await bindClient(client, { tools: { query_metrics: { period } }, turn: () => turn })
 */
export function bindClient<Client extends McpClient, Context = void>(
  client: Client,
  options: BindOptions<Context, Awaited<ReturnType<CallTool<Client>>>>,
): Promise<BoundClient<Client, Context>> {
  return boundView(client, options as BindAllOptions<Context>, false);
}

/**
 * As `bindClient`, but also binds each other tool that takes a time, by what its schema says.
 *
 * @example const bound = await bindTools(client, { turn: () => turn })
 */
export function bindTools<Client extends McpClient, Context = void>(
  client: Client,
  options: BindAllOptions<Context, Awaited<ReturnType<CallTool<Client>>>>,
): Promise<BoundClient<Client, Context>> {
  return boundView(client, options as BindAllOptions<Context>, true);
}

async function boundView<Client extends McpClient, Context>(
  client: Client,
  options: BindAllOptions<Context>,
  bindsAll: boolean,
): Promise<BoundClient<Client, Context>> {
  if (typeof client?.listTools !== "function") {
    throw invalidInput("client", "an MCP client", client, "Pass a connected Client of the official SDK.");
  }
  const set = new ToolSetOptions(options);
  if (!bindsAll) expectObject(options.tools, "tools");
  const binders = new Map<string, Binder<Context, Arguments, ToolResult>>();

  /** A tool as the model sees it. Each listing binds it anew, as a server may change its tools. */
  function show(listed: ListedTool): ListedTool {
    const own = bindsAll || set.isNamed(listed.name) ? set.of(listed as never) : undefined;
    binders.delete(listed.name);
    if (own === undefined) return listed;
    const binder = binderOf<Context, ToolResult>(listed, own as never);
    binders.set(listed.name, binder);
    return { ...listed, inputSchema: binder.shownSchema };
  }

  const names: string[] = [];
  const pageAt = (cursor?: string) => client.listTools(cursor === undefined ? undefined : { cursor });
  for await (const listed of listPages(pageAt)) names.push(show(listed).name);
  set.expectAmong(names);

  const bound: Record<PropertyKey, unknown> = {
    async listTools(...given: []) {
      const page = await client.listTools(...given);
      return { ...page, tools: page.tools.map(show) };
    },
    callTool({ context, ...params }: { name: string; arguments?: Arguments; context: Context }, ...rest: []) {
      const binder = binders.get(params.name);
      if (binder === undefined) return client.callTool(params, ...rest);
      const send = (args: Arguments) => client.callTool({ ...params, arguments: args }, ...rest);
      // The request's options come last: third in version 1 of the SDK, and second in version 2.
      return callBound(binder, { args: params.arguments ?? {}, context }, send, Object(rest.at(-1)).signal);
    },
  };
  return new Proxy(client, {
    get(target, key) {
      const value = Object.hasOwn(bound, key) ? bound[key] : Reflect.get(target, key);
      // Private fields are out of a proxy's reach, so methods run on the client itself.
      return typeof value === "function" && key !== "constructor" ? value.bind(target) : value;
    },
    set: (target, key, value) => Reflect.set(target, key, value),
  }) as BoundClient<Client, Context>;
}
