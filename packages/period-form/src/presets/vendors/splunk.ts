import type { Preset } from "../preset.js";
import { bounds, LIMITS, since, type UnplacedBound } from "../shared-parts.js";

const EPOCH: UnplacedBound = { as: "epoch-s", precision: "ms" };

export const SPLUNK: readonly Preset[] = [
  {
    name: "splunk.search",
    description: "Splunk searches: POST /services/search/jobs",
    period: {
      forms: [bounds("earliest_time", "latest_time", EPOCH, "exclusive"), since("earliest_time", EPOCH)],
      also: [
        { as: "iso" },
        { as: "splunk", wallZone: "person" },
        { as: "wall", pattern: "M/D/YYYY:HH:mm:ss", wallZone: "person" },
      ],
      urlEncoded: true,
      dialect: "splunk",
      direction: "past",
    },
    options: { ...LIMITS, zone: "The zone of the searcher's Splunk account, if it is not the person's." },
    source: "help.splunk.com/?resourceId=SCS_Search_Timemodifiers; splunk/splunk-sdk-java@1e1ea179: JobArgs.java",
    proof: "stand-in",
    unconfirmed: [
      "The end edge, on which Splunk's pages disagree. It is declared exclusive, as the SPL2 page has it.",
      "Whether `-1d` is 24 hours across a clock change. It is read as a calendar day, and never written.",
    ],
  },
];
