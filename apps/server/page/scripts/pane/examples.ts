import { element, find } from "../dom.js";
import { type FormValues, keyOf, valuesOf, writeForm } from "./form-values.js";
import { keep, kept } from "./kept.js";

export interface Example {
  readonly label: string;
  readonly values: FormValues;
}

/** What a pane holds, and which of that an example put there. */
interface State {
  readonly values: FormValues;
  readonly pressed?: string | undefined;
  readonly borrowed: readonly string[];
}

/**
 * Adds a button for each example and one that clears the form, and fills the form with what was last in it or else with
 * `opening`. An example's values leave when another question is typed in the control marked `data-question`,
 * but for those that were edited, or that an edited one names in `data-needs`.
 */
export function offerExamples(root: HTMLElement, examples: readonly Example[], opening: Example | undefined): void {
  const form = find("form", root);
  const blank = valuesOf(form);
  let borrowed: readonly string[] = [];

  function settle(pressed?: string): void {
    for (const button of buttons) button.ariaPressed = String(button.textContent === pressed);
    keep(root.id, { values: valuesOf(form), pressed, borrowed } satisfies State);
  }

  function load(state: State): void {
    form.reset();
    writeForm(form, state.values);
    borrowed = state.borrowed;
    settle(state.pressed);
  }

  const stateOf = (example?: Example): State => ({
    values: example?.values ?? {},
    pressed: example?.label,
    borrowed: Object.keys(example?.values ?? {}),
  });

  function press(example?: Example): void {
    load(stateOf(example));
    form.requestSubmit();
    if (!example) find("[data-question]", form).focus();
  }

  const buttons = examples.map((example) =>
    element("button", { type: "button", onclick: () => press(example) }, example.label),
  );
  find(".examples", root).append(
    ...buttons,
    element("button", { type: "button", className: "clear", onclick: () => press() }, "Clear"),
  );

  form.addEventListener("input", (event) => {
    const control = event.target as HTMLInputElement;
    const owned = [keyOf(control), ...(control.dataset.needs?.split(" ") ?? [])];
    borrowed = borrowed.filter((key) => !owned.includes(key));
    // A choice that is pressed only says the same question more exactly.
    if (!(event instanceof CustomEvent) && "question" in control.dataset) {
      writeForm(form, Object.fromEntries(borrowed.map((key) => [key, blank[key] ?? ""])));
      borrowed = [];
    }
    settle();
  });
  load(kept<State>(root.id) ?? stateOf(opening));
}
