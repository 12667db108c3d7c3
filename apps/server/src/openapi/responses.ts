import { type ErrorCode, STATUS_BY_CODE } from "../http-error.js";

const MEANINGS: Readonly<Record<ErrorCode, string>> = {
  invalid_input: "The request is malformed.",
  unsupported_input: "The request is well formed, but outside what the tool covers.",
  unauthorized: "The bearer token is missing or wrong.",
  forbidden: "The Host or the Origin is not one of the service's.",
  not_found: "There is no such route, tool or version.",
  method_not_allowed: "The route takes another method.",
  request_timeout: "The request did not arrive in time.",
  payload_too_large: "The body is too large.",
  unsupported_media_type: "The body has another Content-Type, or is compressed.",
  rate_limited: "The client is past the request rate. See Retry-After.",
  headers_too_large: "The headers are too large.",
  internal_error: "The service failed.",
  stopping: "The replica is stopping.",
  busy: "The batches in flight take all the room for bodies. See Retry-After.",
};

/** The schema of every error response. */
export const ERROR_SCHEMA: object = {
  type: "object",
  required: ["error"],
  properties: {
    error: {
      type: "object",
      required: ["code", "field", "message"],
      properties: {
        code: { type: "string", enum: Object.keys(STATUS_BY_CODE) },
        field: { type: "string", description: "The dotted path of the value at fault, or the name of a header." },
        message: { type: "string", description: "What was expected, what was found, and how to fix it." },
        choices: {
          type: "array",
          description: "What an ambiguous value could mean. Send one's spelling in its place.",
          items: { type: "object", properties: { description: { type: "string" }, spelling: { type: "string" } } },
        },
      },
    },
  },
};

/** A request body's or a response's `content`, as JSON. */
export const jsonContent = (schema: object, examples?: object): object => ({
  "application/json": { schema, examples },
});

/** An operation's responses: a 200, and these errors. */
export function responses(description: string, content: object, errors: readonly ErrorCode[] = []): object {
  const errorContent = jsonContent({ $ref: "#/components/schemas/Error" });
  const failures = errors.map((code) => [STATUS_BY_CODE[code], { description: MEANINGS[code], content: errorContent }]);
  return { 200: { description, content }, ...Object.fromEntries(failures) };
}
