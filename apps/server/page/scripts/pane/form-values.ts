/** The text of each named control, or whether it is ticked. A box among several of one name is `name=value`. */
export type FormValues = Readonly<Record<string, string | boolean>>;

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const isBox = (control: Control): control is HTMLInputElement => control.type === "checkbox";

/** A control's key among a form's values. */
export const keyOf = (control: Control): string =>
  isBox(control) && control.value !== "on" ? `${control.name}=${control.value}` : control.name;

const controlsOf = (form: HTMLFormElement): Control[] => [
  ...form.querySelectorAll<Control>(":is(input, select, textarea)[name]:not([type=file])"),
];

/** A form's text by the control's name, trimmed. What is empty or disabled is left out. */
export function readForm(form: HTMLFormElement): Partial<Record<string, string>> {
  const entries = [...new FormData(form)].map(([name, value]) => [name, typeof value === "string" ? value.trim() : ""]);
  return Object.fromEntries(entries.filter(([, text]) => text));
}

/** All that a form holds, as it was typed. */
export function valuesOf(form: HTMLFormElement): FormValues {
  return Object.fromEntries(
    controlsOf(form).map((control) => [keyOf(control), isBox(control) ? control.checked : control.value]),
  );
}

/** Sets these values. A control that has none among them is left as it is. */
export function writeForm(form: HTMLFormElement, values: FormValues): void {
  for (const control of controlsOf(form)) {
    const value = values[keyOf(control)];
    if (value === undefined || value === (isBox(control) ? control.checked : control.value)) continue;
    Object.assign(control, typeof value === "boolean" ? { checked: value } : { value });
    control.closest("details")?.setAttribute("open", "");
  }
}

/** Adds choices to the lists of these names. */
export function offerChoices(form: HTMLFormElement, choices: Readonly<Record<string, readonly string[]>>): void {
  for (const select of form.querySelectorAll("select"))
    select.append(...(choices[select.name] ?? []).map((choice) => new Option(choice)));
}

/** Shows a group of fields, or takes it out of both the page and the request. */
export function useGroup(group: HTMLFieldSetElement, isUsed: boolean): void {
  group.hidden = !isUsed;
  group.disabled = !isUsed;
}
