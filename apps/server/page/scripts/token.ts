import { find } from "./dom.js";
import { describeFields, showFieldError } from "./pane/field-errors.js";

const form = find("form#token-form");
const input = find("input#token");
const hint = find(".hint", form);
const prompt = hint.textContent;
let token = "";

describeFields(form);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  const typed = input.value.trim();
  // A browser throws on a header with other characters, as if the network had failed.
  const isSendable = /^[!-~]*$/.test(typed);
  token = isSendable ? typed : "";
  showFieldError(
    form,
    isSendable ? undefined : fault("A token has only ASCII letters, digits and signs, and no spaces."),
  );
});

const fault = (message: string) => ({ field: input.name, message });

/** Whether the service has asked for a token. */
export const needsToken = () => !form.hidden;

/** The header that carries the token, once one is given. */
export const tokenHeader = (): Record<string, string> => (token ? { authorization: `Bearer ${token}` } : {});

/** Shows the token's field, and says so if the token that was given is wrong. */
export function askForToken() {
  form.hidden = false;
  hint.textContent = prompt;
  if (token) showFieldError(form, fault("The service did not accept this token."));
}

/** Says that the token worked. */
export function confirmToken() {
  if (token) hint.textContent = "Accepted. The page forgets it when you leave.";
}

/** Calls back each time that a token is given. */
export function onToken(listener: () => void) {
  form.addEventListener("submit", listener);
}
