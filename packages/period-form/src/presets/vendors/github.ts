import type { Edge } from "@time/range";
import type { BoundsForm } from "../../declaration/form.js";
import type { Preset } from "../preset.js";
import { since, type UnplacedBound } from "../shared-parts.js";

const CREATED = "created:";

const TIME: UnplacedBound = { as: "iso", precision: "s" };
const RANGE = { kind: "joined", argument: "q", qualifier: CREATED, joiner: "..", edge: "inclusive" } as const;
const UTC = { zone: { name: "UTC" } } as const;

const upTo = (sign: string, edge: Edge): BoundsForm => ({
  kind: "bounds",
  from: { argument: "q", qualifier: `${CREATED}>=`, ...TIME },
  to: { argument: "q", qualifier: CREATED + sign, ...TIME, edge },
});

export const GITHUB: readonly Preset[] = [
  {
    name: "github.search",
    description: "GitHub search for issues, pull requests and repositories, with created: in its query",
    period: {
      forms: [
        { ...RANGE, ...TIME },
        since("q", { ...TIME, qualifier: `${CREATED}>=` }),
        since("q", { ...TIME, qualifier: `${CREATED}>` }, "exclusive"),
        { kind: "day", argument: "q", qualifier: CREATED, ...UTC },
        // These are for an end alone. The first form reads any window as well, so they are never written.
        upTo("<", "exclusive"),
        upTo("<=", "inclusive"),
      ],
      also: [{ as: "date", wholeUnit: true, ...UTC }, { as: "wall", ...UTC }, { as: "star" }],
      openStart: true,
      direction: "past",
      capped: true,
    },
    options: { qualifier: 'The date to search by, if it is not "created": "updated", "closed" or "merged", say.' },
    source:
      "github/docs@058fa63bfe: content/search-github/getting-started-with-searching-on-github/understanding-the-search-syntax.md",
    proof: "stand-in",
    unconfirmed: ["The zone of a date, or of a time with no offset. It is read as UTC, and never written."],
  },
];
