import { writeFileSync } from "node:fs";
import { defineConfig, type Options } from "tsup";
import { collectStatic } from "../server/collect-static.mjs";

// The command is self-contained, so all that it uses is a devDependency, but for two optional packages that it loads
// on first use.
const shared: Options = {
  target: "node20",
  // Its paths lead to the libraries' source, whose small files split far more finely than their built bundles.
  tsconfig: "../../tsconfig.json",
};

// Setting the grammar up takes a seventh of a check's time, and ISO 8601 input never asks it.
const GRAMMAR_ON_FIRST_USE = ["scanStatedTime", "scanStatedLength"]
  .map((name) => `export const ${name} = (...args) => require("./stated.ts").${name}(...args);`)
  .join("\n");

export default defineConfig([
  {
    // One CommonJS file, for the commands that scripts call in a loop: Node's loader of ES modules, and each further
    // file, would take longer than their work.
    ...shared,
    entry: ["src/attime.ts"],
    format: "cjs",
    define: { "import.meta.url": "__filename" },
    outExtension: () => ({ js: ".js" }),
    esbuildPlugins: [
      {
        name: "leave-out-all-commands",
        setup: (build) =>
          build.onResolve({ filter: /\/all-commands\.js$/ }, () => ({ path: "./all-commands.mjs", external: true })),
      },
      {
        name: "load-grammar-on-first-use",
        setup(build) {
          const namespace = "on-first-use";
          build.onResolve({ filter: /^\.\/stated\.js$/ }, ({ path, resolveDir }) => ({
            path,
            namespace,
            pluginData: resolveDir,
          }));
          build.onLoad({ filter: /./, namespace }, ({ pluginData }) => ({
            contents: GRAMMAR_ON_FIRST_USE,
            resolveDir: pluginData,
          }));
        },
      },
    ],
    onSuccess: async () => writeFileSync("dist/package.json", '{ "type": "commonjs" }\n'),
  },
  {
    ...shared,
    entry: { "all-commands": "src/all-commands.ts", thread: "src/threads/thread.ts" },
    format: "esm",
    outExtension: () => ({ js: ".mjs" }),
    noExternal: [/./],
    splitting: true,
    // The two builds run at once.
    clean: ["!attime.js", "!package.json"],
    onSuccess: async () => collectStatic("dist/static"),
    // Bundled CommonJS packages call `require` for Node's own modules.
    banner: {
      js: 'import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);',
    },
  },
]);
