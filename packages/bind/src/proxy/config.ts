import { expectObject, invalidInput } from "@time/instant/internal";
import { type Binding, defineBinding } from "../core/binding/binding.js";
import { withPreset } from "../core/binding/with-preset.js";

/** Which of a server's tools are bound, and how. It is stored in files, so a key is never dropped or given a new meaning. */
export interface ProxyConfig {
  readonly tools: Readonly<Record<string, Binding>>;
}

function readBinding(value: unknown, field: string): Binding {
  // A stored config may list what a person has yet to confirm, which changes nothing about the binding.
  const { guesses = [], ...rest } = expectObject(value, field);
  if (!Array.isArray(guesses) || guesses.some((guess) => typeof guess !== "string")) {
    throw invalidInput(`${field}.guesses`, "a list of sentences", guesses, "Remove the key once they are confirmed.");
  }
  const binding = withPreset(rest, field);
  // An entry that declares nothing has its times inferred, once the server has listed it.
  defineBinding({ times: [], ...binding }, field);
  // Not the defined binding, whose defaults would hide that `safeToRepeat` was left to the server's hint.
  return binding;
}

/**
 * Validates a config, and writes out the presets that it names. A fault is a `TimeError` whose field has the tool and
 * the key, such as `tools.query_range.mode`.
 *
 * @example defineProxyConfig({ tools: { query_range: { period: "prometheus.query_range" } } })
 */
export function defineProxyConfig(value: unknown): ProxyConfig {
  const { tools } = expectObject(expectObject(value, "config"), "", ["tools"]);
  const entries = Object.entries(expectObject(tools, "tools"));
  return { tools: Object.fromEntries(entries.map(([name, entry]) => [name, readBinding(entry, `tools.${name}`)])) };
}
