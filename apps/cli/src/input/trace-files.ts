import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { invalidInput } from "@time/instant/internal";

const TRACE_NAME = /\.(json|jsonl|ndjson)(\.gz)?$/i;

function filesIn(folder: string): string[] {
  const entries = readdirSync(folder, { withFileTypes: true }).filter(
    ({ name }) => !name.startsWith(".") && name !== "node_modules",
  );
  return entries
    .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? filesIn(path) : TRACE_NAME.test(entry.name) ? path : [];
    });
}

/** The paths, with each folder replaced by the JSON files in it at any depth, in the order of their names. */
export function traceFiles(paths: readonly string[]): string[] {
  return paths.flatMap((path) => {
    if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return path;
    const files = filesIn(path);
    if (files.length > 0) return files;
    throw invalidInput(
      "FILE",
      "a folder with .json, .jsonl or .ndjson files, gzipped or not",
      path,
      "Name the files themselves.",
    );
  });
}
