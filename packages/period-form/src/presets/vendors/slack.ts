import type { Preset } from "../preset.js";
import { bounds, RETENTION, since, type UnplacedBound } from "../shared-parts.js";

const MESSAGE_TIME: UnplacedBound = { as: "epoch-s", precision: "us" };
const AFTER: UnplacedBound = { as: "date", qualifier: "after:" };

export const SLACK: readonly Preset[] = [
  {
    name: "slack.conversations_history",
    description: "The messages of a Slack channel: conversations.history",
    period: {
      forms: [
        bounds("oldest", "latest", MESSAGE_TIME, "exclusive", "exclusive"),
        since("oldest", MESSAGE_TIME, "exclusive"),
      ],
      overrides: [{ argument: "inclusive", inclusive: true }],
      urlEncoded: true,
      openStart: true,
      direction: "past",
      capped: true,
    },
    options: RETENTION,
    source: "npm @slack/web-api 8.8.0: TimelinePaginationEnabled",
    proof: "stand-in",
    unconfirmed: [],
  },
  {
    name: "slack.search",
    description: "Slack search, with after:, before: and on: in its query: search.messages",
    period: {
      forms: [
        { kind: "day", argument: "query", qualifier: "on:", wallZone: "person" },
        {
          kind: "bounds",
          from: { argument: "query", ...AFTER, edge: "exclusive" },
          to: { argument: "query", as: "date", qualifier: "before:", edge: "exclusive" },
          wallZone: "person",
        },
        { ...since("query", AFTER, "exclusive"), wallZone: "person" },
      ],
      // All of these apply at once.
      overrides: [
        { argument: "query", qualifier: "during:", aliasOf: "on:" },
        ...["after:", "before:"].map((qualifier) => ({ argument: "query", qualifier })),
      ],
      openStart: true,
      direction: "past",
      capped: true,
    },
    options: { zone: "The zone in the searcher's Slack profile, if it is not the person's.", ...RETENTION },
    source: "slackapi/slack-mcp-plugin@ba9805e6b5: skills/slack-search/SKILL.md",
    proof: "stand-in",
    unconfirmed: [
      "That `after:` and `before:` leave out their own day. Slack only implies it; users have seen it of `after:`.",
      "That a day is the searcher's own.",
    ],
  },
];
