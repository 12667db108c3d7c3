import type { Preset } from "../preset.js";
import { bounds, RETENTION, since, type UnplacedBound } from "../shared-parts.js";

const AFTER: UnplacedBound = { as: "epoch-s", qualifier: "after:" };
const PACIFIC = { zone: { name: "America/Los_Angeles" } };

export const GOOGLE: readonly Preset[] = [
  {
    name: "google-cloud-monitoring.list_time_series",
    description: "Google Cloud Monitoring: the interval of timeSeries.list",
    period: {
      forms: [
        bounds(
          "/interval/startTime",
          "/interval/endTime",
          { as: "iso", precision: "ns", utc: true },
          "inclusive",
          "exclusive",
        ),
      ],
      direction: "past",
    },
    options: RETENTION,
    source: "npm @google-cloud/monitoring 5.4.0: google/monitoring/v3/common.proto",
    unconfirmed: ["The precision of the comparison. It is declared as a Timestamp's, one nanosecond."],
  },
  {
    name: "google-calendar.list_events",
    description: "Google Calendar: events.list",
    period: {
      // The docs call timeMin exclusive, but it is compared with an event's end. Moved back, it would let in the
      // meeting that ends just as the window starts.
      forms: [bounds("timeMin", "timeMax", { as: "iso", precision: "s" }, "exclusive")],
      direction: "any",
    },
    options: {},
    source: "npm @googleapis/calendar 16.0.0: Params$Resource$Events$List",
    unconfirmed: [],
    notes: ["It selects the events that overlap the window, not only those inside it."],
  },
  {
    name: "google-analytics.run_report",
    description: "Google Analytics Data API: the first date range of runReport",
    period: {
      forms: [
        {
          ...bounds("/dateRanges/0/startDate", "/dateRanges/0/endDate", { as: "date" }, "inclusive"),
          wallZone: "person",
        },
      ],
    },
    options: { zone: 'The reporting zone of the property, such as "America/Los_Angeles".', ...RETENTION },
    source: "npm @google-analytics/data 6.1.0: google/analytics/data/v1beta/data.proto",
    unconfirmed: ["The zone of a date. The source names the property's reporting zone only for words such as `today`."],
    notes: ["Without the `zone` option, the property is taken to report in the person's zone."],
  },
  {
    name: "gmail.search",
    description: "Gmail search, with after: and before: in its query: users.messages.list",
    period: {
      // The API takes a date as midnight in California, whoever asks, so only epochs are written.
      forms: [
        {
          kind: "bounds",
          from: { argument: "q", ...AFTER },
          to: { argument: "q", ...AFTER, qualifier: "before:", edge: "exclusive" },
        },
        since("q", AFTER),
        { kind: "lookback", argument: "q", qualifier: "newer_than:", signed: false, units: "hd" },
      ],
      also: ["YYYY/M/D", "M/D/YYYY", "YYYY-M-D"].map((pattern) => ({ as: "date", pattern, ...PACIFIC })),
      overrides: [
        { argument: "q", qualifier: "newer:", aliasOf: "after:" },
        { argument: "q", qualifier: "older:", aliasOf: "before:" },
        ...["newer_than:", "older_than:", "before:"].map((qualifier) => ({ argument: "q", qualifier })),
      ],
      openStart: true,
      direction: "past",
      capped: true,
    },
    options: {},
    source: "developers.google.com/workspace/gmail/api/guides/filtering",
    proof: "stand-in",
    unconfirmed: [
      "The edges. The start is declared inclusive and the end exclusive, as in the guide's example of a month.",
      'Whether the guide\'s "PST" follows daylight saving time. A date is read so, and never written.',
    ],
  },
];
