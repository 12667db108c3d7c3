import { Client } from "@modelcontextprotocol/client";
import { InMemoryTransport, McpServer } from "@modelcontextprotocol/server";
import { onTestFinished } from "vitest";
import { describeInferred } from "../../test/inferred-scenarios.js";
import { bindTools } from "./index.js";

describeInferred(async (plain, options, [called, args]) => {
  const server = new McpServer({ name: "made-up", version: "1" });
  for (const { name, schema, execute } of plain) {
    server.registerTool(name, { inputSchema: schema }, (input) => ({
      content: [{ type: "text", text: execute(input) }],
    }));
  }
  const client = new Client({ name: "host", version: "1" });
  const [near, far] = InMemoryTransport.createLinkedPair();
  await Promise.all([server.connect(far), client.connect(near)]);
  onTestFinished(() => client.close());
  const bound = await bindTools(client, options);
  const { tools } = await bound.listTools();
  const { content } = await bound.callTool({ name: called, arguments: args });
  return { schemas: tools.map(({ inputSchema }) => inputSchema), result: content.map(({ text }) => text).join("\n") };
});
