import type { BatchOptions } from "@time/tools/batch";
import { readJsonInput } from "./json-input.js";

/** The tools of the proxy's config that `--config` names, if it is given. */
export async function readConfiguredTools(source: string | undefined): Promise<BatchOptions["config"]> {
  if (source === undefined) return undefined;
  const { defineProxyConfig } = await import("@time/bind/proxy");
  return defineProxyConfig(await readJsonInput(source, "--config")).tools;
}
