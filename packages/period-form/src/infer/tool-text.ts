// Servers that are made from a function's docstring describe their arguments in the tool's own description.

// `name: …`, `name (str): …`, `- name - …`, `:param name: …` or `@param {string} name …`, at the start of a line.
const ENTRY =
  /^[\s*•-]*(?:[:@]param\s+(?:\{[^}]*\}\s*)?)?[`*'"]*([A-Za-z_][\w.]*)[`*'"]*\s*(?:[([][^()[\]]*(?:\[[^\]]*\][^()]*)?[)\]]\s*)?(?::|：|[-–—]\s)(.*)/;
const HEADING = /^(returns?|raises|yields|output|response|examples?)$/i;
const MAX_NOTE_CHARS = 600;

const indentOf = (line: string): number => line.length - line.trimStart().length;

/** A look-up of what a tool's description says under each argument's name. It gives `""` for nothing. */
export function notesIn(description: string): (key: string) => string {
  const notes = new Map<string, string>();
  let open: { key: string; indent: number } | undefined;
  for (const line of description.split("\n")) {
    const [, key, text = ""] = ENTRY.exec(line.replace(/\s{80,}/, " ")) ?? [];
    const isDeeper = open !== undefined && indentOf(line) > open.indent;
    if (open && line.trim() && (isDeeper || key === undefined)) {
      notes.set(open.key, `${notes.get(open.key)} ${line.trim()}`);
      continue;
    }
    // What a tool gives back may have the names of its arguments.
    if (key !== undefined && HEADING.test(key) && notes.size > 0) break;
    const isEntry = key !== undefined && !notes.has(key) && !/^(args|arguments|param(eter)?s)$/i.test(key);
    open = isEntry ? { key, indent: indentOf(line) } : undefined;
    if (isEntry) notes.set(key, text.trim());
  }
  const inline = inlineNotes(description);
  return (key) => (notes.get(key) ?? inline(key)).slice(0, MAX_NOTE_CHARS);
}

/** For a description whose lines were run together: the text from `key:` to the next such name. */
function inlineNotes(description: string): (key: string) => string {
  const starts = new Map<string, number>();
  for (const { 0: whole, 1: key = "", index } of description.matchAll(
    /\b(\w{1,64})[`*'"]*\s?(?:\([^()]{0,40}\))?\s?:/g,
  )) {
    if (!starts.has(key)) starts.set(key, index + whole.length);
  }
  return (key) => {
    const start = starts.get(key);
    const text = start === undefined ? "" : description.slice(start, start + MAX_NOTE_CHARS);
    return text.split(/\n|\s(?:[a-z]+_\w+|Returns?)(?: \([^()]{0,40}\))?:\s/)[0]?.trim() ?? "";
  };
}
