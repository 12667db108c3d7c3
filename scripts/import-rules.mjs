// What each part of the workspace may import. `check-imports.mjs` holds the code to these tables.

const BASE = ["instant", "duration", "zone", "range"];
const LIBRARIES = [...BASE, "period-form", "claim-check", "bind", "tools"];

/** The `@time` packages that each one may import. */
export const MAY_IMPORT = {
  instant: [],
  duration: ["instant"],
  zone: ["instant"],
  range: ["instant", "duration", "zone"],
  "period-form": BASE,
  "claim-check": BASE,
  bind: [...BASE, "period-form"],
  tools: [...BASE, "period-form", "claim-check", "bind"],
  server: LIBRARIES,
  cli: [...LIBRARIES, "server"],
};

/** Packages, or single entries, that run in a browser: they import nothing from outside the workspace. */
export const PORTABLE = {
  packages: [...BASE, "period-form", "claim-check"],
  entries: ["@time/bind"],
};

/** What importing an entry must not load, however indirectly. Types and `import()` load nothing by then. */
export const MUST_NOT_LOAD = {
  "@time/range": "zone",
  "@time/range/interval": "zone",
  "@time/claim-check/v1": "zone",
  "@time/cli": "server",
};
