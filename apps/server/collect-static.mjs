import { cpSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const SWAGGER_UI_FILES = ["swagger-ui.css", "swagger-ui-bundle.js", "swagger-ui-bundle.js.LICENSE.txt", "LICENSE"];

const pathOf = (name) => fileURLToPath(new URL(name, import.meta.url));

/** Builds the web page and copies the OpenAPI viewer into a folder, laid out as the service's `staticFolder`. */
export function collectStatic(folder) {
  // The command's build copies this file into its own folder, from which an import would not find the packages.
  const require = createRequire(import.meta.url);
  cpSync(pathOf("page"), folder, { recursive: true, filter: (path) => path !== pathOf("page/scripts") });
  require("esbuild").buildSync({
    entryPoints: [pathOf("page/scripts/main.ts"), pathOf("page/scripts/tools.ts")],
    outdir: join(folder, "scripts"),
    // Its paths lead to the libraries' source.
    tsconfig: pathOf("tsconfig.page.json"),
    bundle: true,
    splitting: true,
    format: "esm",
    minify: true,
  });
  cpSync(pathOf("viewer"), join(folder, "docs"), { recursive: true });
  for (const name of SWAGGER_UI_FILES) cpSync(require.resolve(`swagger-ui-dist/${name}`), join(folder, "docs", name));
}
