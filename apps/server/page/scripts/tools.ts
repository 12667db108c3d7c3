// The catalog, as a page to read.
import type { JsonSchema, Manifest } from "@time/tools";
import { type Child, element, fill, find } from "./dom.js";
import { fetchJson } from "./fetch-json.js";

function keyList(heading: string, { properties = {}, required = [] }: JsonSchema): Child[] {
  const cells = Object.entries(properties).flatMap(([key, { description = "" }]) => [
    element("dt", {}, element("code", {}, required.includes(key) ? key : `${key}?`)),
    element("dd", {}, description),
  ]);
  return [element("h3", {}, heading), element("dl", { className: "keys" }, ...cells)];
}

function toolCard({
  id,
  version,
  description,
  input_schema,
  output_schema,
  examples,
  execute_url,
}: Manifest): HTMLElement {
  const [example] = examples;
  return element(
    "article",
    { className: "card tool" },
    element("h2", {}, `${id} `, element("small", {}, version)),
    element("p", {}, description),
    element(
      "details",
      {},
      element("summary", {}, "Request and answer"),
      element("p", {}, element("code", {}, `POST ${execute_url}`)),
      ...keyList("Request", input_schema),
      ...keyList("Answer", output_schema),
      example && element("h3", {}, "Example"),
      example &&
        element("pre", {}, `${JSON.stringify(example.input, null, 2)}\n→ ${JSON.stringify(example.output, null, 2)}`),
    ),
  );
}

const list = find("div#tools");
try {
  const { tools } = await fetchJson<{ tools: { manifest_url: string }[] }>("v1/tools");
  const manifests = await Promise.all(tools.map(({ manifest_url }) => fetchJson<Manifest>(`.${manifest_url}`)));
  fill(list, ...manifests.map(toolCard));
} catch (error) {
  fill(list, element("p", { className: "notice", role: "alert" }, (error as Error).message));
}
