import { toJsonSchema, Validator } from "@langchain/core/utils/json_schema";
import { interopParseAsync, isInteropZodSchema } from "@langchain/core/utils/types";
import type { JsonSchema } from "@time/period-form/schema";
import type { Parse } from "../core/run/plan-call.js";

/** Validates as a tool with this schema does when it is invoked, which LangChain offers no way to do beforehand. */
export function parserOf(schema: unknown): Parse<unknown> {
  if (isInteropZodSchema(schema)) return (args) => interopParseAsync(schema, args);
  const validator = new Validator(schema as object);
  return (args) => {
    const { valid, errors } = validator.validate(args);
    if (!valid) throw new Error(errors.map(({ error }) => error).join(" "));
    return args;
  };
}

/** What a tool takes. LangChain's own view is of the output side, where an argument with a default is required. */
export const inputSchemaOf = (schema: unknown): JsonSchema =>
  toJsonSchema(schema as object, { io: "input" }) as JsonSchema;
