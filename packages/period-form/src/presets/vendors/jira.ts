import type { OtherSpelling } from "../../declaration/habits.js";
import type { Preset } from "../preset.js";
import { comparisonTerms, termsOf } from "../shared-parts.js";

const LAYOUTS = ["YYYY-M-D", "YYYY/M/D"].flatMap((date): OtherSpelling[] => [
  { as: "date", pattern: date, wallZone: "person" },
  { as: "wall", pattern: `${date} H:mm`, wallZone: "person" },
]);

export const JIRA: readonly Preset[] = [
  {
    name: "jira.search",
    description: "Jira issues, with created in their JQL: GET /rest/api/3/search/jql",
    period: {
      // An epoch is the one spelling that does not depend on the zone in the searcher's profile.
      forms: termsOf("jql", "created", { as: "epoch-ms" }),
      also: [...LAYOUTS, { as: "jql", wallZone: "person" }],
      overrides: comparisonTerms("jql", "created"),
      openStart: true,
      dialect: "jql",
      direction: "past",
      capped: true,
    },
    options: {
      qualifier: 'The date to search by, if it is not "created": "updated" or "resolved", say.',
      zone: "The zone in the searcher's Jira profile, if it is not the person's.",
    },
    source: "Atlassian's advanced search reference, JQL fields: Created",
    proof: "stand-in",
    unconfirmed: ["Whether `-1d` is 24 hours across a clock change. It is read so, and never written."],
  },
];
