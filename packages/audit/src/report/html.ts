/** Markup that is safe to put in a page. Nothing else goes in unescaped. */
export class Html {
  constructor(readonly markup: string) {}
}

type Content = Html | string | number | false | undefined | readonly Content[];

const escapeText = (text: string): string => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

function markupOf(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (typeof content === "object") return content.map(markupOf).join("");
  return content === false || content === undefined ? "" : escapeText(String(content));
}

/** A template whose values stay text, unless they are `Html` themselves. */
export function html(parts: TemplateStringsArray, ...values: readonly Content[]): Html {
  return new Html(parts.map((part, index) => part + markupOf(values[index])).join(""));
}
