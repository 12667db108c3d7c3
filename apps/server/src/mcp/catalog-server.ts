import { setImmediate } from "node:timers/promises";
import { type CallToolResult, fromJsonSchema, type jsonSchemaValidator, McpServer } from "@modelcontextprotocol/server";
import { isTimeError, TimeError } from "@time/instant";
import { markDigits, unmarkDigits } from "@time/period-form/json";
import { type Door, errorBody, type Tool } from "@time/tools";
import { version } from "../../package.json";
import { type CatalogOptions, doorOf, mcpToolsOf } from "../catalog-options.js";

const INSTRUCTIONS =
  "Exact date and time arithmetic. Use these tools rather than working out a timestamp, a duration or a time window " +
  "yourself. An error names the field at fault and how to fix it.";

const ANNOTATIONS = { readOnlyHint: true, idempotentHint: true, openWorldHint: false };

// The schemas only describe. If the SDK enforced them, its wording would replace the catalog's field and fix.
const PASS_THROUGH: jsonSchemaValidator = {
  getValidator: () => (data) => ({ valid: true, data: data as never, errorMessage: undefined }),
};

/**
 * Checks the options, and gives the factory that the SDK calls for each connection or HTTP request. Once a server's
 * answers pass `maxChars` together, it refuses further calls.
 */
export function catalogServerFactory(options: CatalogOptions, maxChars: number = Infinity): () => McpServer {
  const tools = mcpToolsOf(options);
  const door = doorOf(options);
  return () => {
    const callTool = toolCaller(door, maxChars);
    const server = new McpServer(
      { name: "attime", version },
      { instructions: INSTRUCTIONS, capabilities: { tools: { listChanged: false } } },
    );
    for (const tool of tools) {
      const { id, description, input_schema, output_schema } = tool.manifest;
      const inputSchema = fromJsonSchema(input_schema as object, PASS_THROUGH);
      const outputSchema = fromJsonSchema(output_schema as object, PASS_THROUGH);
      server.registerTool(id, { description, inputSchema, outputSchema, annotations: ANNOTATIONS }, (input) =>
        callTool(tool, input),
      );
    }
    return server;
  };
}

function toolCaller(door: Door, maxChars: number): (tool: Tool, input: unknown) => Promise<CallToolResult> {
  let chars = 0;
  let last: Promise<unknown> | undefined;
  // The SDK starts all the calls of a JSON-RPC batch at once. Other requests get a turn between them.
  return (tool, input) => {
    const result = last
      ? last.then(() => setImmediate()).then(() => call(tool, input))
      : (async () => call(tool, input))();
    last = result.catch(() => {});
    return result;
  };

  function call(tool: Tool, input: unknown): CallToolResult {
    try {
      if (chars > maxChars) throw tooManyAnswers(maxChars);
      // Each transport puts the digits back as it writes.
      const answer = markDigits(tool.execute(input, door));
      const text = unmarkDigits(JSON.stringify(answer));
      chars += text.length;
      return { content: [{ type: "text", text }], structuredContent: answer };
    } catch (error) {
      if (!isTimeError(error)) throw error;
      // Version 1 clients hold any `structuredContent` against the output schema, even an error's, and then throw.
      return { content: [{ type: "text", text: JSON.stringify(errorBody(error)) }], isError: true };
    }
  }
}

function tooManyAnswers(maxChars: number): TimeError {
  const problem = `the answers before it in its batch pass ${maxChars} characters`;
  return new TimeError("invalid_input", "request", `request: ${problem}. Send this call by itself.`);
}
