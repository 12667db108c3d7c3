export { editAt, editBranches, withoutPath, withRefsKept } from "./edit-schema.js";
export { expectFit } from "./expect-fit.js";
export { fitsSlot, withDefaults, withRequired } from "./fit-arguments.js";
export type { JsonSchema } from "./json-schema.js";
export { allows, branchesOf, listOf, membersAlong } from "./json-schema.js";
export type { UnmetCondition, When } from "./when.js";
export { unmetCondition } from "./when.js";
