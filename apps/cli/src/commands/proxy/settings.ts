import type { Turn } from "@time/bind";
import { defineProxyConfig, type ProxyConfig, type ProxyPreset, presetConfig } from "@time/bind/proxy";
import { invalidInput } from "@time/instant/internal";
import { needsZone, type PeriodForm, sugarForms } from "@time/period-form";
import type { WeekStart } from "@time/range/resolve";
import { parseZone } from "@time/zone";
import { readJsonInput } from "../../input/json-input.js";
import { openCallLog } from "./call-log.js";
import { reportFinding } from "./findings.js";
import type { RelayOptions } from "./relay.js";

/** The flags that say how calls are bound. */
export interface BindingFlags {
  readonly zone?: string;
  readonly appZone?: string;
  readonly weekStart?: WeekStart;
  readonly prefer?: Turn["prefer"];
  readonly dateOrder?: Turn["dateOrder"];
  readonly config?: string;
  readonly preset?: ProxyPreset;
  readonly log?: string;
}

async function configOf({ config, preset }: BindingFlags): Promise<ProxyConfig | undefined> {
  if (config === undefined) return preset && presetConfig(preset);
  if (config === "-")
    throw invalidInput("--config", "a file or inline JSON", config, "Standard input is the client's.");
  return defineProxyConfig(await readJsonInput(config, "--config"));
}

/** Without `--app-zone`, every call of a tool whose forms are all in the app's zone would be refused. */
function expectNoAppZoneNeeded({ tools }: ProxyConfig): void {
  for (const [name, { period }] of Object.entries(tools)) {
    if (period === undefined) continue;
    const isInAppZone = (form: PeriodForm) =>
      needsZone(form) && !("zone" in form) && (form.wallZone ?? period.wallZone) === "app";
    if (!sugarForms(period).every(isInAppZone)) continue;
    const fix = 'Give --app-zone, or give the form a zone such as {"name": "UTC"}.';
    throw invalidInput("--app-zone", `the zone that tools.${name}.period.wallZone refers to`, undefined, fix);
  }
}

/** Checks the flags and the config, before any server is started. */
export async function relayOptionsOf(flags: BindingFlags): Promise<RelayOptions> {
  if (flags.zone === undefined) {
    throw invalidInput("--zone", "the person's IANA zone", undefined, "Give one, as in --zone Europe/Berlin.");
  }
  const zone = parseZone(flags.zone, "--zone").name;
  const appZone = flags.appZone === undefined ? undefined : parseZone(flags.appZone, "--app-zone").name;
  const { weekStart, prefer, dateOrder } = flags;
  const config = await configOf(flags);
  if (config && appZone === undefined) expectNoAppZoneNeeded(config);
  return {
    config,
    // In whole seconds, as at every door.
    turn: () => ({ now: `${new Date().toISOString().slice(0, 19)}Z`, zone, appZone, weekStart, prefer, dateOrder }),
    log: flags.log === undefined ? undefined : openCallLog(flags.log),
    onFinding: (finding) => reportFinding(finding, config, flags.preset),
  };
}
