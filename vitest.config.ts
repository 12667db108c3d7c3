import { join } from "node:path";
import { configDefaults, defineConfig } from "vitest/config";

const root = import.meta.dirname;
const SYSTEM_TESTS = "**/*.system.test.ts";

// A zone with a half-hour offset and daylight saving, so that code which leans on the host's zone fails here.
process.env.TZ = "America/St_Johns";

export default defineConfig({
  resolve: {
    alias: [
      { find: "@time/server", replacement: join(root, "apps/server/src/index.ts") },
      { find: /^@time\/([^/]+)(\/.+)?$/, replacement: join(root, "packages/$1/src$2/index.ts") },
    ],
  },
  test: {
    setupFiles: ["scripts/seed-property-tests.ts"],
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          exclude: [...configDefaults.exclude, ".tools/**", "examples/audit/**", SYSTEM_TESTS],
          testTimeout: 60_000,
        },
      },
      {
        // These need programs beyond Node, or minutes of time. `.ci/run` installs what they need.
        extends: true,
        test: {
          name: "system",
          include: [SYSTEM_TESTS],
          testTimeout: 600_000,
          hookTimeout: 600_000,
          fileParallelism: false,
        },
      },
    ],
  },
});
