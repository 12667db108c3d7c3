export { applyDateMath } from "./apply-date-math.js";
export type { WeekStart } from "./calendar-unit.js";
export type { DateMathContext } from "./context.js";
export { resolveDateMath } from "./resolve-date-math.js";
export type { DateMath, DateMathUnit } from "./scan-date-math.js";
export { MAX_EXPRESSION_CHARS, scanDateMath } from "./scan-date-math.js";
