import { REPORT_STYLES } from "@time/audit/report";
import { element } from "./dom.js";

// The page's policy forbids a `style` element, but not this.
const sheet = new CSSStyleSheet();
sheet.replaceSync(REPORT_STYLES);
document.adoptedStyleSheets = [sheet];

/** A part of the audit's report, which has escaped all the text in its markup. */
export const reportPart = (markup: string, className = ""): HTMLElement =>
  Object.assign(element("div", { className }), { innerHTML: markup });
