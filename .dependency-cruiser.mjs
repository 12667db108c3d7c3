// The rules of docs/architecture.md, which `pnpm check:imports` holds the source to.

/** A package may import those of the layers before its own. */
const LAYERS = [
  ["instant"],
  ["duration", "zone"],
  ["range"],
  ["period-form", "claim-check"],
  ["audit"],
  ["bind", "tools"],
  ["server"],
  ["cli"],
];

/** These run in a browser, and import nothing from outside the workspace. */
const PORTABLE = LAYERS.slice(0, 5).flat();

const source = (names) => `^(packages|apps)/(${names.join("|")})/src/`;
const ANY_PACKAGE = "^((?:packages|apps)/[^/]+)/";

const layerRules = LAYERS.flatMap((layer, index) =>
  layer.map((name) => ({
    name: `${name}-imports-only-lower-layers`,
    from: { path: source([name]) },
    to: { path: ANY_PACKAGE, pathNot: [source([name, ...LAYERS.slice(0, index).flat()]), "node_modules|package.json"] },
  })),
);

const rules = [
  ...layerRules,
  { name: "no-circle-of-files", from: {}, to: { circular: true } },
  { name: "no-circle-of-folders", scope: "folder", from: { path: "/src/" }, to: { circular: true } },
  { name: "resolves", from: {}, to: { couldNotResolve: true } },
  {
    name: "paths-stay-in-their-package",
    from: { path: ANY_PACKAGE },
    to: { path: ANY_PACKAGE, pathNot: "^$1/", dependencyTypesNot: ["aliased"] },
  },
  {
    name: "one-internal-entry",
    from: {},
    to: { path: "/src/internal/", pathNot: source(["instant"]) },
  },
  {
    name: "runs-anywhere",
    from: { path: [source(PORTABLE), "^packages/bind/src/core/"], pathNot: "^packages/claim-check/src/holidays/" },
    to: { pathNot: "^packages/[^/]+/src/" },
  },
  { name: "tools-run-anywhere", from: { path: source(["tools"]) }, to: { dependencyTypes: ["core"] } },
  {
    name: "command-loads-the-server-lazily",
    from: { path: source(["cli"]) },
    to: { path: source(["server"]), dynamic: false, dependencyTypesNot: ["type-only"] },
  },
  {
    name: "loads-no-zones",
    from: { path: "^packages/(range/src/(interval/)?|claim-check/src/v1/)index.ts" },
    to: { path: source(["zone"]), reachable: true },
  },
];

export default {
  forbidden: rules.map((rule) => ({ severity: "error", ...rule })),
  options: {
    exclude: "\\.test(-d)?\\.ts$",
    doNotFollow: "node_modules",
    tsConfig: { fileName: "tsconfig.json" },
    // Imports of types count too.
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default", "types"] },
  },
};
