// Packs the built workspace. The `@time` scope on the public registry is someone else's, so no tarball may ask for it:
// each carries a copy of every package that it needs, as npm's `bundleDependencies`.
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { ROOT, runTool } from "./set-up.mjs";

export const LIBRARIES = readdirSync(join(ROOT, "packages")).map((name) => join(ROOT, "packages", name));
export const CLI = join(ROOT, "apps/cli");

const manifestOf = (source) => JSON.parse(readFileSync(join(source, "package.json"), "utf8"));

/** The folder of each of a package's own dependencies, by name. pnpm puts those of an installed package beside it. */
function dependenciesOf(source) {
  const { name: own, dependencies = {} } = manifestOf(source);
  const isInstalled = source.endsWith(join("node_modules", own));
  const modules = isInstalled ? source.slice(0, -own.length) : join(source, "node_modules");
  return Object.keys(dependencies).map((name) => [name, realpathSync(join(modules, name))]);
}

/** All that a package needs, by name. A map's loop also visits what is added to it. */
function closureOf(source) {
  const needed = new Map(dependenciesOf(source));
  for (const folder of needed.values()) for (const [name, inner] of dependenciesOf(folder)) needed.set(name, inner);
  return needed;
}

const versionsOf = (needed) =>
  Object.fromEntries([...needed].map(([name, folder]) => [name, manifestOf(folder).version]));

/** Copies what a package ships, with versions in place of `workspace:*`. */
function copyPackage(source, target, changes = {}) {
  const { scripts, devDependencies, ...manifest } = manifestOf(source);
  const isOurs = manifest.name.startsWith("@time/");
  for (const entry of readdirSync(source)) {
    const isShipped = isOurs
      ? [...manifest.files, "README.md", "CHANGELOG.md"].includes(entry)
      : entry !== "node_modules";
    if (isShipped) cpSync(join(source, entry), join(target, entry), { recursive: true });
  }
  const shipped = { ...manifest, dependencies: versionsOf(dependenciesOf(source)), ...changes };
  writeFileSync(join(target, "package.json"), `${JSON.stringify(shipped, null, 2)}\n`);
}

/** Writes into a folder one tarball for each of these packages. */
export function pack(folder, sources) {
  const staging = mkdtempSync(join(tmpdir(), "attime-pack-"));
  process.on("exit", () => rmSync(staging, { recursive: true }));
  const staged = sources.map((source) => {
    const target = join(staging, basename(source));
    const needed = closureOf(source);
    // A bundled package finds its optional peers only if the package that carries it asks for them.
    const merged = (key) => Object.assign({}, ...[...needed.values(), source].map((one) => manifestOf(one)[key]));
    const peers = {
      peerDependencies: merged("peerDependencies"),
      peerDependenciesMeta: merged("peerDependenciesMeta"),
    };
    copyPackage(source, target, { dependencies: versionsOf(needed), bundleDependencies: [...needed.keys()], ...peers });
    for (const [name, inner] of needed) copyPackage(inner, join(target, "node_modules", name));
    return target;
  });
  mkdirSync(folder, { recursive: true });
  runTool(["npm", "pack", "--silent", "--pack-destination", folder, ...staged], { quiet: true });
}
