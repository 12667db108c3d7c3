import { InvalidArgumentError, Option } from "commander";

/** An option that can also be set by a variable: `--rate-limit` by `ATTIME_RATE_LIMIT`. */
export function flag(flags: string, description: string): Option {
  const option = new Option(flags, description);
  const variable = `ATTIME_${option.name().toUpperCase().replaceAll("-", "_")}`;
  // Deployment templates leave a variable empty to mean that it is not set.
  if (process.env[variable] === "") delete process.env[variable];
  return option.env(variable);
}

/** Reads items separated by commas. A repeated flag adds to them. */
export function list(text: string, earlier: readonly string[] = []): string[] {
  const items = text.split(/[\s,]+/).filter((item) => item !== "");
  if (items.length === 0) throw new InvalidArgumentError("Expected one or more, separated by commas.");
  return [...earlier, ...items];
}

/** Reads a flag that may be repeated. */
export const repeated = (value: string, earlier: readonly string[] = []): string[] => [...earlier, value];

/** Makes a reader of whole numbers from `min` to `max`. */
export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Expected a whole number from ${min} to ${max}.`);
  };
}

/** Reads a switch. Commander by itself takes any value of a variable, even `false`, to mean on. */
export function trueOrFalse(text: string): boolean {
  if (/^(true|yes|1)$/i.test(text)) return true;
  if (/^(false|no|0)$/i.test(text)) return false;
  throw new InvalidArgumentError("Expected true or false.");
}

/** The flags that `serve` and `mcp` share. */
export function catalogFlags(): Option[] {
  return [
    flag("--zone <zone>", "the IANA zone of requests that name none"),
    flag("--tools <ids>", "offer only these tools over MCP, each as id or id@version").argParser(list),
  ];
}
