import { Validator } from "@langchain/core/utils/json_schema";
import { interopParseAsync, isInteropZodSchema } from "@langchain/core/utils/types";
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
