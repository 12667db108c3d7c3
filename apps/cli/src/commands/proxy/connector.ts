import { invalidInput } from "@time/instant/internal";
import { ChildLink } from "../../transport/child-link.js";
import { parseEndpoint } from "../../transport/http/endpoint.js";
import { HttpLink } from "../../transport/http/http-link.js";
import type { Connect } from "../../transport/server-link.js";
import { warn } from "./warn.js";

/** The flags that say where an HTTP server is. */
export interface ServerFlags {
  readonly url?: string;
  readonly header?: readonly string[];
}

/** Checks that just one server is named, by a command or by `--url`, and gives the way to reach it. */
export function connectorOf([command, ...args]: readonly string[], { url, header = [] }: ServerFlags): Connect {
  if (url !== undefined) {
    if (command !== undefined) throw invalidInput("command", "none beside --url", command, "Remove one of the two.");
    const endpoint = parseEndpoint(url, header);
    return (receive) => new HttpLink(endpoint, receive, warn);
  }
  if (!command) throw invalidInput("command", "a server's command", command, "Put it after --, or give --url.");
  if (header.length > 0) throw invalidInput("--url", "a URL for --header", url, "Give one, or remove --header.");
  return (receive) => new ChildLink(command, args, receive);
}
