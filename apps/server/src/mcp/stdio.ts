import { serveStdio } from "@modelcontextprotocol/server/stdio";
import type { CatalogOptions } from "../catalog-options.js";
import { catalogServerFactory } from "./catalog-server.js";
import { LineTransport } from "./line-transport.js";

/** Serves the catalog over MCP on this process's standard input and output, until the input ends. */
export function serveMcpOnStdio(options: CatalogOptions, onerror: (error: Error) => void): void {
  serveStdio(catalogServerFactory(options), { onerror, transport: new LineTransport(process.stdin, process.stdout) });
}
