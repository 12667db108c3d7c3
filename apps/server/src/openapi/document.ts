import { type Manifest, pathsOf, TOOLS } from "@time/tools";
import { version } from "../../package.json";
import type { ErrorCode } from "../http-error.js";
import { ERROR_SCHEMA, jsonContent, responses } from "./responses.js";

const ANY_OBJECT = jsonContent({ type: "object" });
const EXECUTING_ERRORS: readonly ErrorCode[] = [
  "unauthorized",
  "forbidden",
  "request_timeout",
  "payload_too_large",
  "unsupported_media_type",
  "rate_limited",
];

/** The OpenAPI 3.1 document. It holds the catalog's schemas unchanged, as the two share a dialect. */
export function openApiDocument(needsToken: boolean): object {
  const security = needsToken ? [{ bearer: [] }] : [];
  const manifests = TOOLS.map(({ manifest }) => manifest);
  return {
    openapi: "3.1.0",
    info: { title: "@time", version, description: "Makes the time in an AI agent's work exact and checkable." },
    // Relative to this document, so that it holds behind a proxy that adds a prefix.
    servers: [{ url: "." }],
    tags: [
      ...manifests.map((manifest) => ({ name: tagOf(manifest), description: manifest.description })),
      { name: "service" },
    ],
    paths: Object.assign({}, ...manifests.map((manifest) => toolPaths(manifest, security)), servicePaths(security)),
    components: {
      schemas: { Error: ERROR_SCHEMA },
      securitySchemes: needsToken ? { bearer: { type: "http", scheme: "bearer" } } : undefined,
    },
  };
}

const tagOf = (manifest: Manifest): string => `${manifest.id} ${manifest.version}`;

function toolPaths(manifest: Manifest, security: object): object {
  const operation = (verb: string, summary: string) => ({
    operationId: `${verb}_${tagOf(manifest).replace(/\W/g, "_")}`,
    tags: [tagOf(manifest)],
    summary,
  });
  const examples = (side: "input" | "output") =>
    Object.fromEntries(manifest.examples.map((example, index) => [`example-${index + 1}`, { value: example[side] }]));
  const lines = (side: "input" | "output") => ({
    "application/x-ndjson": {
      schema: { type: "string" },
      example: manifest.examples.map((example) => `${JSON.stringify(example[side])}\n`).join(""),
    },
  });

  const execute = {
    ...operation("execute", "Answer one request"),
    description: manifest.semantics.map((rule) => `- ${rule}`).join("\n"),
    security,
    requestBody: { required: true, content: jsonContent(manifest.input_schema, examples("input")) },
    responses: responses("The answer, even when it is no.", jsonContent(manifest.output_schema, examples("output")), [
      "invalid_input",
      "unsupported_input",
      ...EXECUTING_ERRORS,
    ]),
  };
  const batch = {
    ...operation("batch", "Answer a request on each line"),
    security,
    requestBody: { required: true, content: lines("input") },
    responses: responses("A line for each row, in order: its answer, or `{line, error}`.", lines("output"), [
      "invalid_input",
      "busy",
      ...EXECUTING_ERRORS,
    ]),
  };
  const describe = {
    ...operation("describe", "Get the manifest"),
    responses: responses("The tool's contract.", ANY_OBJECT),
  };
  return {
    [manifest.execute_url]: { post: execute },
    [pathsOf(manifest).batch]: { post: batch },
    [pathsOf(manifest).manifest]: { get: describe },
  };
}

function servicePaths(security: object): object {
  const operation = (operationId: string, summary: string, ...outcomes: Parameters<typeof responses>) => ({
    operationId,
    tags: ["service"],
    summary,
    responses: responses(...outcomes),
  });
  const text = { schema: { type: "string" } };
  const metrics = operation("metrics", "Metrics", "Prometheus text.", { "text/plain": text }, ["unauthorized"]);
  return {
    "/v1/tools": { get: operation("list_tools", "List the tools", "Every version of every tool.", ANY_OBJECT) },
    "/v1/presets": { get: operation("list_presets", "List the presets", "Each with its period.", ANY_OBJECT) },
    "/v1/traces": {
      post: {
        ...operation(
          "traces",
          "Audit spans, as OTLP/HTTP JSON",
          "They were judged. Findings go to the log and the metrics.",
          ANY_OBJECT,
          ["invalid_input", ...EXECUTING_ERRORS],
        ),
        security,
        requestBody: { required: true, content: ANY_OBJECT },
      },
    },
    "/mcp": { post: mcpOperation(security) },
    "/healthz": { get: operation("health", "Liveness", "The process answers.", ANY_OBJECT) },
    "/readyz": { get: operation("readiness", "Readiness", "The replica takes requests.", ANY_OBJECT, ["stopping"]) },
    "/metrics": { get: { ...metrics, security } },
  };
}

function mcpOperation(security: object): object {
  const content = { ...ANY_OBJECT, "text/event-stream": { schema: { type: "string" } } };
  return {
    operationId: "mcp",
    tags: ["service"],
    summary: "MCP over Streamable HTTP",
    security,
    requestBody: { required: true, content: ANY_OBJECT },
    responses: {
      ...responses("A JSON-RPC response.", content, EXECUTING_ERRORS),
      202: { description: "A notification was taken." },
      400: { description: "A JSON-RPC error: the message is malformed.", content: ANY_OBJECT },
      406: { description: "A JSON-RPC error: Accept lacks one of the two types of a 200.", content: ANY_OBJECT },
    },
  };
}
