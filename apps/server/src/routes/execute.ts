import { TOOLS } from "@time/tools";
import type { FastifyInstance } from "fastify";
import type { Chores } from "../chores/chores.js";
import { type Handover, isLarge } from "../chores/handover.js";
import { readJsonAsText } from "../text-body.js";

/** Each tool's `execute` route. They have no schemas: Fastify would coerce requests to fit, and trim answers. */
export function addExecuteRoutes(scope: FastifyInstance, chores: Chores, handOver: Handover): void {
  readJsonAsText(scope);
  for (const [tool, { manifest }] of TOOLS.entries()) {
    scope.post<{ Body?: string }>(manifest.execute_url, ({ body = "" }, reply) => {
      reply.type("application/json; charset=utf-8");
      return isLarge(body) ? handOver("execute", tool, body) : chores.execute(tool, body);
    });
  }
}
