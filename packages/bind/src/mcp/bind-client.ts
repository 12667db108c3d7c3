import { expectObject, invalidInput } from "@time/instant/internal";
import type { Arguments } from "@time/period-form";
import { BINDING_KEYS } from "../core/binding/binding.js";
import type { Binder } from "../core/run/binder.js";
import { ADAPTER_KEYS, expectAdapterOptions } from "../core/run/expect-options.js";
import type { AdapterBinding, AdapterOptions, OutputOptions, CallEvent as ToolEvent } from "../core/run/options.js";
import { callBound, type ToolResult } from "./call-bound.js";
import { listPages } from "./list-pages.js";
import { binderOf, type ListedTool } from "./listed-tool.js";

/** As much of a client as is needed. Those of the official SDK's versions 1 and 2 both have it. */
export interface McpClient {
  listTools(params?: { cursor?: string }): Promise<{ tools: ListedTool[]; nextCursor?: string }>;
  callTool(params: { name: string; arguments?: Arguments }): Promise<ToolResult>;
}

type CallTool<Client extends McpClient> = Client["callTool"];

/** What became of one call of the model's to the tool that is named `tool`. */
export type CallEvent = ToolEvent & { readonly tool: string };

/** One tool's binding. Its `safeToRepeat` defaults to the tool's `readOnlyHint`. */
export interface ToolBinding<Result = ToolResult> extends AdapterBinding, OutputOptions<Result> {}

/** The bindings of a server's tools by name, and how their calls find their turn. */
export interface BindOptions<Context = void, Result = ToolResult> extends AdapterOptions<Context, CallEvent> {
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
export async function bindClient<Client extends McpClient, Context = void>(
  client: Client,
  options: BindOptions<Context, Awaited<ReturnType<CallTool<Client>>>>,
): Promise<BoundClient<Client, Context>> {
  if (typeof client?.listTools !== "function") {
    throw invalidInput("client", "an MCP client", client, "Pass a connected Client of the official SDK.");
  }
  expectObject(options, "options", ["tools", ...ADAPTER_KEYS]);
  expectAdapterOptions(options, "options");
  const { tools, onCall, ...shared } = options as unknown as BindOptions<Context>;
  const bindings = new Map(Object.entries(expectObject(tools, "tools") as typeof tools));
  const binders = new Map<string, Binder<Context, Arguments, ToolResult>>();

  /** A tool as the model sees it. Each listing binds it anew, as a server may change its tools. */
  function show(listed: ListedTool): ListedTool {
    const { name } = listed;
    const binding = bindings.get(name);
    if (!bindings.has(name)) return listed;
    expectObject(binding, `tools.${name}`, [...BINDING_KEYS, "merge", "held"]);
    const binder = binderOf<Context, ToolResult>(listed, {
      ...shared,
      ...(binding as ToolBinding),
      onCall: onCall && ((event, context) => onCall({ ...event, tool: name }, context)),
    });
    binders.set(name, binder);
    return { ...listed, inputSchema: binder.shownSchema };
  }

  const names: string[] = [];
  const pageAt = (cursor?: string) => client.listTools(cursor === undefined ? undefined : { cursor });
  for await (const listed of listPages(pageAt)) names.push(show(listed).name);
  const missing = [...bindings.keys()].find((name) => !binders.has(name));
  if (missing !== undefined) {
    const fix = `It has ${names.join(", ") || "none"}.`;
    throw invalidInput(`tools.${missing}`, "the name of one of the server's tools", missing, fix);
  }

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
