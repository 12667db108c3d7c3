import type { Finding, ProxyConfig, ProxyPreset } from "@time/bind/proxy";
import { warn } from "./warn.js";

/**
 * Tells the person of a finding. A config that does not fit the server is thrown as a fault. A preset is for every
 * version of its server, so a tool that is missing is no news, and one that differs is only left unbound.
 */
export function reportFinding(finding: Finding, config: ProxyConfig, preset: ProxyPreset | undefined): void {
  if (finding.kind === "mismatch") {
    if (preset === undefined) throw finding.error;
    warn(`${finding.tool} is not bound, as it differs from the preset. ${finding.error.message}`);
  } else if (finding.kind === "no-list") {
    warn(`the server did not list its tools: ${finding.reason}`);
  } else if (finding.kind === "unbound") {
    warn(`these tools look time-bound and are not bound: ${finding.tools.join(", ")}. --suggest drafts a config.`);
  } else if (preset === undefined) {
    warn(`the config names tools that the server does not list: ${finding.tools.join(", ")}. Check their spelling.`);
  } else if (finding.tools.length === Object.keys(config.tools).length) {
    warn(`the server lists no tool of the preset ${preset}. Check that it is the right server.`);
  }
}
