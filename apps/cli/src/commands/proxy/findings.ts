import type { Finding, ProxyConfig, ProxyPreset, Suggestion } from "@time/bind/proxy";
import { isReadOnly, slotsOfTime, type TimeDeclaration } from "@time/period-form/times";
import { warn } from "./warn.js";

function describeDeclaration(time: TimeDeclaration): string {
  const names = slotsOfTime(time).map(({ argument }) => argument);
  return `${names.join(", ")} as a ${time.kind}${isReadOnly(time) ? " that is only read" : ""}`;
}

/** Tells the person what is bound of a tool with no config, and what is left to the model, and why. */
export function reportSuggestion({ tool, binding, left }: Suggestion): void {
  if (binding) {
    const bound =
      "period" in binding ? `by the preset ${binding.period}` : binding.times.map(describeDeclaration).join("; ");
    warn(`${tool}: bound ${bound}`);
  }
  for (const { argument, why } of left) warn(`${tool}: left ${argument}, as ${why}`);
}

/**
 * Tells the person of a finding. A config that does not fit the server is thrown as a fault. A preset is for every
 * version of its server, so a tool that is missing is no news, and one that differs is only left unbound.
 */
export function reportFinding(
  finding: Finding,
  config: ProxyConfig | undefined,
  preset: ProxyPreset | undefined,
): void {
  if (finding.kind === "inferred") {
    reportSuggestion(finding);
  } else if (finding.kind === "mismatch") {
    if (config && preset === undefined) throw finding.error;
    warn(`${finding.tool} is not bound, as its schema does not fit. ${finding.error.message}`);
  } else if (finding.kind === "no-list") {
    warn(`the server did not list its tools: ${finding.reason}`);
  } else if (finding.kind === "unbound") {
    warn(`these tools look time-bound and are not bound: ${finding.tools.join(", ")}. --suggest prints their entries.`);
  } else if (preset === undefined) {
    warn(`the config names tools that the server does not list: ${finding.tools.join(", ")}. Check their spelling.`);
  } else if (finding.tools.length === Object.keys(config?.tools ?? {}).length) {
    warn(`the server lists no tool of the preset ${preset}. Check that it is the right server.`);
  }
}
