export { toPattern } from "../spellings/pattern.js";
export { INFER_LIMITS } from "./clues.js";
export type { LeftReason } from "./declare-fields.js";
export type { DeclaredTimes } from "./declare-times.js";
export { declareTimes } from "./declare-times.js";
export type {
  ArgumentSpelling,
  CountUnit,
  Evidence,
  Inference,
  InferredArgument,
  NeededFact,
  TimeRole,
  ToolDescription,
} from "./facts.js";
export { ARGUMENT_SPELLINGS, TIME_ROLES } from "./facts.js";
export { fittingPreset } from "./fitting-preset.js";
export { inferFromCall } from "./from-call.js";
export { inferTimeArguments } from "./infer.js";
export { toolsIn } from "./listed-tools.js";
export type { ArgumentValue } from "./read-value.js";
export { readArgumentValue } from "./read-value.js";
export { toTime } from "./to-time.js";
