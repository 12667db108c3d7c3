// The validation helpers that the @time packages share. These names may change in any release.
export { invalidInput, show, unsupportedInput } from "../bad-input.js";
export { digitAt, isDigitAt } from "../digits.js";
export { expectInteger, expectObject, expectOneOf, expectWithin, isRecord } from "../expect.js";
export { isOneSlipFrom, nearestName } from "../nearest-name.js";
export { flawError } from "../parse-errors.js";
export { unlessRefused } from "../unless-refused.js";
