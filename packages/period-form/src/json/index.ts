export { digitsAsText, keepDigits, markDigits, noteDigits, unmarkDigits } from "./digits.js";
export { notJson, parseJson, tryJson, writeJson } from "./json.js";
