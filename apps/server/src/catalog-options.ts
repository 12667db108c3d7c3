import { invalidInput } from "@time/instant/internal";
import { type Door, newestTools, type Tool, toolNamed } from "@time/tools";
import { parseZone, type ZoneName } from "@time/zone";

/** How the catalog is offered, over HTTP or on stdio. */
export interface CatalogOptions {
  /** The zone of requests that name none. Without it, such a request is refused if it needs a zone. */
  readonly zone?: ZoneName;
  /** The tools offered over MCP, each as `id` or `id@version`. By default, the newest version of every tool. */
  readonly tools?: readonly string[];
}

/** What a server lends to requests: its clock, and the zone that it was given. Never the machine's zone. */
export function doorOf({ zone }: CatalogOptions): Door {
  return { now: () => new Date().toISOString(), zone: zone === undefined ? zone : parseZone(zone, "--zone").name };
}

/** The tools offered over MCP. */
export function mcpToolsOf({ tools: names }: CatalogOptions): Tool[] {
  if (names === undefined) return newestTools();
  const tools = [...new Set(names.map((name) => toolNamed(name, "--tools")))];
  const repeated = tools.find((tool) =>
    tools.some((other) => other !== tool && other.manifest.id === tool.manifest.id),
  );
  if (repeated === undefined) return tools;
  throw invalidInput("--tools", "one version of each tool", repeated.manifest.id, "MCP names a tool by its id alone.");
}
