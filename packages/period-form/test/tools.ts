// A short way to write tools' schemas.

type Member = string | object;

/** A number, and a whole number, with a description. */
export const num = (description?: string, more = {}) => ({ type: "number", description, ...more });
export const int = (description?: string, more = {}) => ({ type: "integer", description, ...more });
export const str = (description?: string, more = {}) => ({ type: "string", description, ...more });

/** An object. A member that is given as text is a string with that description, and one named `x!` is required. */
export function obj(members: Record<string, Member>) {
  const entries = Object.entries(members).map(([key, one]) => [
    key.replace("!", ""),
    typeof one === "string" ? str(one || undefined) : one,
  ]);
  const required = Object.keys(members).flatMap((key) => (key.endsWith("!") ? key.slice(0, -1) : []));
  return { type: "object", properties: Object.fromEntries(entries), required };
}

/** A tool, from its name and, after a colon, its description. */
export function tool(heading: string, members: Record<string, Member>, more = {}) {
  const [name, description] = heading.split(/: (.*)/s);
  return { name, description, inputSchema: obj(members), ...more };
}
