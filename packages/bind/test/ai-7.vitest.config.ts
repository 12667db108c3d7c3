import { join } from "node:path";
import { defineConfig } from "vitest/config";
import base from "../../../vitest.config.js";

/** The AI SDK adapter's tests, against version 7, which is installed under another name. */
export default defineConfig({
  root: join(import.meta.dirname, ".."),
  resolve: { alias: [{ find: /^ai(\/.+)?$/, replacement: "ai7$1" }, ...((base.resolve?.alias ?? []) as [])] },
  test: { include: ["src/ai-sdk/*.test.ts"], testTimeout: 60_000 },
});
