import type { OtherSpelling } from "../../declaration/habits.js";
import type { Preset } from "../preset.js";
import { bounds, since, type UnplacedBound, UTC_SECONDS } from "../shared-parts.js";

const MACHINE_ZONE = { zone: "The zone of the machine that runs it, if it is not the person's." };
const UTC = { zone: { name: "UTC" } } as const;
const LOCAL = { wallZone: "person" } as const;

const SPACED: OtherSpelling[] = ["YYYY-MM-DD HH:mm:ss", "YYYY-MM-DD HH:mm"].flatMap((pattern) => [
  { as: "wall", pattern, ...LOCAL },
  { as: "wall", pattern: `${pattern} UTC`, ...UTC },
]);

// Before version 255, systemd takes no offset and no T.
const JOURNAL_TIME: UnplacedBound = { as: "wall", pattern: "YYYY-MM-DD HH:mm:ss.SSSSSS UTC" };

export const PROGRAMS: readonly Preset[] = [
  {
    name: "git.log",
    description: "The flags of git log, without their dashes",
    period: {
      forms: [bounds("since", "until", UTC_SECONDS, "inclusive"), since("since", UTC_SECONDS)],
      also: [
        { as: "git", ...LOCAL },
        { as: "wall", ...LOCAL },
        ...SPACED,
        { as: "iso", pattern: "YYYY-MM-DD HH:mm:ss Z" },
      ],
      overrides: [
        { argument: "after", aliasOf: "since" },
        { argument: "before", aliasOf: "until" },
        { argument: "since-as-filter", aliasOf: "since" },
      ],
      openStart: true,
      direction: "past",
    },
    options: MACHINE_ZONE,
    source: "git 2.39",
    proof: "git",
    unconfirmed: [],
    notes: [
      "It selects by the committer's date, not the author's, and stops at the first commit that is older than `since`.",
    ],
  },
  {
    name: "journalctl.query",
    description: "The flags of journalctl, without their dashes",
    period: {
      forms: [
        { ...bounds("since", "until", JOURNAL_TIME, "inclusive"), ...UTC },
        { ...since("since", JOURNAL_TIME), ...UTC },
      ],
      also: [{ as: "systemd", ...LOCAL }, ...SPACED, { as: "date", ...LOCAL }],
      overrides: [
        { argument: "S", aliasOf: "since" },
        { argument: "U", aliasOf: "until" },
      ],
      openStart: true,
      direction: "past",
    },
    options: MACHINE_ZONE,
    source: "systemd 252",
    proof: "journalctl",
    unconfirmed: [],
  },
];
