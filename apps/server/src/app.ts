import { LIMITS } from "@time/tools";
import fastify, { type FastifyInstance, LogController } from "fastify";
import { choresOf } from "./chores/chores.js";
import { handoverTo, runErrand } from "./chores/handover.js";
import { encodingGuard } from "./guards/encoding-guard.js";
import { hostGuard } from "./guards/host-guard.js";
import { limitRate } from "./guards/rate-guard.js";
import { tokenGuards } from "./guards/token-guard.js";
import { trustedProxies } from "./guards/trusted-proxies.js";
import { createMetrics, type Metrics } from "./metrics.js";
import { openApiDocument } from "./openapi/document.js";
import { recordRequest } from "./record-request.js";
import { addBatchRoutes } from "./routes/batch.js";
import { addCatalogRoutes } from "./routes/catalog.js";
import { addExecuteRoutes } from "./routes/execute.js";
import { addMcpRoute } from "./routes/mcp.js";
import { refuseUnrouted } from "./routes/no-route.js";
import { addProbeRoutes } from "./routes/probes.js";
import { addStaticRoutes } from "./routes/static-files.js";
import { addTracesRoute } from "./routes/traces.js";
import { sendError, sendSocketError } from "./send-error.js";
import type { ServiceOptions } from "./settings.js";

/** Every route behind its guards. A Fastify scope passes its hooks and parsers inward, never outward. */
export function createApp(options: ServiceOptions, stopping: AbortSignal): FastifyInstance {
  const metrics = createMetrics();
  const app = createFastify(options, metrics);
  // Each route names what it reads. Fastify would also take `text/plain`, which any web page may post anywhere.
  app.removeAllContentTypeParsers();
  app.setErrorHandler(sendError);
  app.setNotFoundHandler(refuseUnrouted);
  app.addHook("onRequest", (request, reply, done) => {
    recordRequest(request, reply, metrics);
    done();
  });
  addProbeRoutes(app, stopping);
  app.register(async (scope) => addGuardedRoutes(scope, options, metrics));
  return app;
}

function addGuardedRoutes(guarded: FastifyInstance, options: ServiceOptions, metrics: Metrics): void {
  const needToken = tokenGuards(options);
  const chores = choresOf(options);
  const handOver = handoverTo(options.sendErrand ?? ((errand) => runErrand(chores, errand)));
  guarded.addHook("onRequest", hostGuard(options));

  addCatalogRoutes(guarded);
  guarded.get("/openapi.json", () => openApiDocument(options.token !== undefined));
  guarded.register((scope) => addStaticRoutes(scope, options.staticFolder));
  guarded.get("/metrics", { onRequest: needToken }, (_request, reply) => {
    reply.type(metrics.registry.contentType);
    return metrics.registry.metrics();
  });

  guarded.register(async (executing) => {
    // The rate comes before the token, so that guesses count too.
    if (options.rateLimit !== undefined) await limitRate(executing, options.rateLimit);
    for (const guard of needToken) executing.addHook("onRequest", guard);
    executing.register(async (scope) => addTracesRoute(scope, metrics, handOver));
    executing.register(async (plain) => {
      plain.addHook("onRequest", encodingGuard);
      plain.register(async (scope) => addExecuteRoutes(scope, chores, handOver));
      plain.register(async (scope) => addBatchRoutes(scope, options, metrics, handOver));
      plain.register(async (scope) => addMcpRoute(scope, options, handOver));
    });
  });
}

function createFastify(options: ServiceOptions, metrics: Metrics): FastifyInstance {
  const { requestTimeout, trustProxy, logLevel, logStream } = options;
  const requestTimeoutMs = Math.ceil(requestTimeout * 1000);
  const app: FastifyInstance = fastify({
    bodyLimit: LIMITS.maxBodyBytes,
    requestTimeout: requestTimeoutMs,
    // Node derives its time for headers from the one given here, and by default looks for late requests every 30 s.
    http: { requestTimeout: requestTimeoutMs, connectionsCheckingInterval: Math.min(1000, requestTimeoutMs) },
    routerOptions: { ignoreTrailingSlash: true },
    trustProxy: trustedProxies(trustProxy),
    // A request on a connection that is still open costs as little to answer as to refuse.
    return503OnClosing: false,
    logger: { level: logLevel, stream: logStream, formatters: { level: (level) => ({ level }) } },
    logController: new LogController({ disableRequestLogging: true }),
    // No hook runs for a URL that the router cannot read.
    frameworkErrors: (error, request, reply) => {
      recordRequest(request, reply, metrics);
      sendError(error, request, reply);
    },
    clientErrorHandler: (error, socket) => sendSocketError(error, socket, requestTimeout, app.log),
  });
  return app;
}
