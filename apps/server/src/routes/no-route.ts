import { pathsOf, TOOLS } from "@time/tools";
import type { FastifyReply, FastifyRequest } from "fastify";
import { type HttpError, unexpected } from "../http-error.js";

const METHODS = ["GET", "HEAD", "POST"] as const;
const TOOL_PATH = /^\/v1\/tools\/([^/]+)(?:\/versions\/([^/]+))?/;

/** Says why a request has no route: its method, its tool, its version or its path. */
export function refuseUnrouted({ server, method, url }: FastifyRequest, reply: FastifyReply): never {
  const [path = ""] = url.split("?");
  const allowed = METHODS.filter((other) => server.findRoute({ method: other, url: path }) !== null);
  if (allowed.length === 0) throw notFound(path);
  reply.header("allow", allowed.join(", "));
  throw unexpected("method_not_allowed", "method", allowed.join(" or "), method, `Use ${allowed[0]} on this route.`);
}

function notFound(path: string): HttpError {
  const [, id, version] = TOOL_PATH.exec(path) ?? [];
  if (id === undefined) return unexpected("not_found", "url", "a route", path, "GET /openapi.json lists them.");
  const versions = TOOLS.filter(({ manifest }) => manifest.id === id).map(({ manifest }) => manifest.version);
  const newest = versions.at(-1);
  if (newest === undefined) return unexpected("not_found", "id", "a tool", id, "GET /v1/tools lists them.");
  if (version === undefined || !versions.includes(version)) {
    const fix = `Its newest is at ${pathsOf({ id, version: newest }).manifest}.`;
    return unexpected("not_found", "version", versions.join(" or "), version, fix);
  }
  return unexpected("not_found", "url", "a route of this tool", path, "End it with /execute or /batch.");
}
