import { isListedTool, type ListedTool } from "./listed-tool.js";

const MAX_PAGES = 1000;

type Page = { readonly tools: readonly unknown[]; readonly nextCursor?: unknown };

/** The tools on every page of a list, each once. A cursor is opaque, so even an empty one leads to another page. */
export async function* listPages(pageAt: (cursor: string | undefined) => Promise<Page>): AsyncGenerator<ListedTool> {
  const [names, cursors] = [new Set<string>(), new Set<string>()];
  for (let count = 0, cursor: string | undefined; count < MAX_PAGES; count++) {
    const { tools, nextCursor } = await pageAt(cursor);
    const added = tools.filter(isListedTool).filter(({ name }) => !names.has(name) && names.add(name));
    yield* added;
    // A server that goes round in a circle has nothing more to list.
    if (typeof nextCursor !== "string" || (cursors.has(nextCursor) && added.length === 0)) return;
    cursors.add(nextCursor);
    cursor = nextCursor;
  }
  throw new Error(`its list of tools has more than ${MAX_PAGES} pages`);
}
