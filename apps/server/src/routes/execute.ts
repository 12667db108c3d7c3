import { parseJson, writeJson } from "@time/period-form/json";
import { type Door, TOOLS } from "@time/tools";
import type { FastifyInstance } from "fastify";
import { readJsonAsText } from "../text-body.js";

const FIX = "Send one whole JSON object as the body.";

/** Each tool's `execute` route. They have no schemas: Fastify would coerce requests to fit, and trim answers. */
export function addExecuteRoutes(scope: FastifyInstance, door: Door): void {
  readJsonAsText(scope);
  for (const tool of TOOLS) {
    scope.post<{ Body?: string }>(tool.manifest.execute_url, ({ body = "" }, reply) => {
      const answer = writeJson(tool.execute(parseJson(body, "request", FIX), door));
      reply.type("application/json; charset=utf-8").send(answer);
    });
  }
}
