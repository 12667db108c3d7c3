import { element, find } from "../dom.js";

import type { Fault } from "../request-error.js";

/** What the tools call the fields of the page, where that is another name. */
const FIELD_NAMES: Readonly<Record<string, string>> = { text: "window", declaration: "period", tool: "period" };

const fieldsOf = (form: HTMLFormElement) => [...form.querySelectorAll(".field")];
const controlOf = (field: Element) => find("[name]", field);
const nameOf = (field: Element) => controlOf(field).getAttribute("name") ?? "";

/** Gives each field a place for its error, and has a screen reader read that and the hint with the control. */
export function describeFields(form: HTMLFormElement) {
  for (const field of fieldsOf(form)) {
    field.append(element("p", { className: "error", ariaLive: "polite" }));
    const notes = [...field.querySelectorAll("p")];
    for (const note of notes) note.id ||= `${form.closest("[id]")?.id}-${nameOf(field)}-${note.className}`;
    controlOf(field).setAttribute("aria-describedby", notes.map(({ id }) => id).join(" "));
  }
}

/** The innermost field in use that holds a path, such as `period` for `period.forms[0].to`. */
function fieldHolding(form: HTMLFormElement, path: string): Element | undefined {
  const dotted = `${path.replaceAll("[", ".").replace(/^\w+/, (name) => FIELD_NAMES[name] ?? name)}.`;
  return fieldsOf(form).findLast(
    (field) => dotted.startsWith(`${nameOf(field)}.`) && !controlOf(field).matches(":disabled"),
  );
}

/** Shows a fault beside the field that it names, and clears the others. Answers that field, if there is one. */
export function showFieldError(form: HTMLFormElement, fault?: Fault) {
  const faulty = fault && fieldHolding(form, fault.field ?? "");
  for (const field of fieldsOf(form)) {
    find(".error", field).textContent = fault && field === faulty ? fault.message : "";
    controlOf(field).ariaInvalid = field === faulty ? "true" : null;
  }
  faulty?.closest("details")?.setAttribute("open", "");
  return faulty && { label: find("label, legend", faulty).textContent, control: controlOf(faulty) as HTMLInputElement };
}
