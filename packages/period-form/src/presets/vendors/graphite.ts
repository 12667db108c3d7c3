import type { OtherSpelling } from "../../declaration/habits.js";
import type { Preset } from "../preset.js";
import { bounds, RETENTION, since } from "../shared-parts.js";

const ON_ITS_CLOCK = { zone: { argument: "tz" }, wallZone: "app" } as const;

const ALSO: OtherSpelling[] = [
  { as: "graphite", ...ON_ITS_CLOCK },
  { as: "wall", pattern: "H:mm_YYYYMMDD", ...ON_ITS_CLOCK },
  { as: "date", pattern: "YYYYMMDD", ...ON_ITS_CLOCK },
  { as: "date", pattern: "M/D/YYYY", ...ON_ITS_CLOCK },
];

export const WHISPER_EDGES = "The edges of stores other than Whisper, which leaves out the start and includes the end.";

export const GRAPHITE: readonly Preset[] = [
  {
    name: "graphite.render",
    description: "Graphite series: GET /render",
    period: {
      forms: [
        bounds("from", "until", { as: "epoch-s" }, "inclusive", "exclusive"),
        since("from", { as: "epoch-s" }, "exclusive"),
      ],
      also: ALSO,
      urlEncoded: true,
      direction: "past",
    },
    options: { zone: "The server's TIME_ZONE, in which a call with no tz is read.", ...RETENTION },
    source: "Graphite 1.1.8: graphite/render/attime.py",
    proof: "Graphite",
    unconfirmed: [WHISPER_EDGES],
  },
];
