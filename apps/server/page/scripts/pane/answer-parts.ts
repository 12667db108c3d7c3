import type { Choice } from "@time/instant";
import { type Child, element, words } from "../dom.js";
import type { Call } from "../service.js";

/** What a pane shows. */
export interface Answer {
  readonly tone: "good" | "bad" | "mixed" | "neutral";
  readonly headline: string;
  readonly explanation?: string | undefined;
  readonly causes?: readonly string[];
  readonly findings?: readonly Child[];
  /** The request that gives this answer again. */
  readonly call?: Call | undefined;
}

const SIGNS = { good: "✓", bad: "✕", mixed: "!", neutral: "…" };

/** The content of the verdict's banner. */
export function verdictOf({ tone, headline, explanation, causes = [] }: Answer): Child[] {
  const names = causes.map((cause) => element("code", {}, cause));
  return [
    element("span", { className: "sign", ariaHidden: "true" }, SIGNS[tone]),
    element("h3", {}, headline),
    explanation && element("p", {}, ...words(explanation)),
    names.length > 0 &&
      element("p", { className: "causes" }, names.length > 1 ? "Likely causes " : "Likely cause ", ...names),
  ];
}

/** A table of named values, without those that have none. */
export function facts(values: Readonly<Record<string, Child>>): HTMLElement {
  const rows = Object.entries(values).filter(([, value]) => value);
  return element(
    "dl",
    { className: "facts" },
    ...rows.flatMap(([name, value]) => [element("dt", {}, name), element("dd", {}, value)]),
  );
}

/** A finding under a heading. */
export const section = (heading: string, ...content: Child[]): HTMLElement =>
  element("div", {}, element("h3", {}, heading), ...content);

/** A button for each choice, which puts its spelling in a control. */
export function choiceButtons(choices: readonly Choice[], control: HTMLInputElement): HTMLElement {
  function choose(spelling: string): void {
    control.value = spelling;
    control.dispatchEvent(new CustomEvent("input", { bubbles: true }));
  }
  const buttons = choices.map(({ description, spelling }) =>
    element("button", { type: "button", onclick: () => choose(spelling) }, description),
  );
  return element("div", { className: "choices" }, ...buttons);
}
