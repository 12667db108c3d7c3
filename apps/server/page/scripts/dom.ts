/** What is falsy is left out. */
export type Child = Node | string | false | null | undefined;

type Tags = HTMLElementTagNameMap;

/** The type of element that a selector such as `input#token` finds. */
type Found<Selector> = Selector extends `${infer Tag extends keyof Tags}#${string}`
  ? Tags[Tag]
  : Selector extends keyof Tags
    ? Tags[Selector]
    : HTMLElement;

/** An element that the page is known to have. */
export function find<Selector extends string>(selector: Selector, within: ParentNode = document): Found<Selector> {
  return within.querySelector(selector) as Found<Selector>;
}

/** Replaces an element's content. Text is always put in as text, never as markup. */
export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...children.flatMap((child) => child || []));
}

/** A new element. */
export function element<Tag extends keyof Tags>(
  tag: Tag,
  properties: Partial<Tags[Tag]>,
  ...children: Child[]
): Tags[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  fill(made, ...children);
  return made;
}

/** A text that wraps at its spaces, and not at the hyphens of a date or an offset. */
export function words(text: string): Child[] {
  return text
    .split(/(?<!\S)(?=\S+-\S)(\S+)/)
    .map((part, index) => (index % 2 ? element("span", { className: "word" }, part) : part));
}
