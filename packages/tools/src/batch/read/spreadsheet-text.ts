// A spreadsheet runs a cell that starts like a formula, and rounds a number of more than 15 digits.
const NEEDS_APOSTROPHE = /^(\s*[=+\-@]|[\t\r]|\d{16,}$)/;

/** A cell that a spreadsheet keeps as text. */
export function toSpreadsheetText(text: string): string {
  return NEEDS_APOSTROPHE.test(text) ? `'${text}` : text;
}

/** Undoes `toSpreadsheetText`, so that a file of answers can be run again. */
export function fromSpreadsheetText(cell: string): string {
  return cell.startsWith("'") && NEEDS_APOSTROPHE.test(cell.slice(1)) ? cell.slice(1) : cell;
}
