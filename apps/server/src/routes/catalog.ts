import { PRESETS } from "@time/period-form/presets";
import { pathsOf, TOOLS } from "@time/tools";
import type { FastifyInstance } from "fastify";

/** The list of tools, each one's manifest, and the presets. */
export function addCatalogRoutes(app: FastifyInstance): void {
  const tools = TOOLS.map(({ manifest }) => ({
    id: manifest.id,
    version: manifest.version,
    description: manifest.description,
    manifest_url: pathsOf(manifest).manifest,
    execute_url: manifest.execute_url,
    batch_url: pathsOf(manifest).batch,
  }));
  app.get("/v1/tools", () => ({ tools }));
  app.get("/v1/presets", () => ({ presets: PRESETS }));
  for (const { manifest } of TOOLS) app.get(pathsOf(manifest).manifest, () => manifest);
}
