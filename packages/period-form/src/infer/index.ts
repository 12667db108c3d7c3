export { guessForms } from "./guess-form.js";
