import type { OtherSpelling } from "../../declaration/habits.js";
import type { Preset } from "../preset.js";
import { comparisonKeys, comparisons, RETENTION } from "../shared-parts.js";

const RANGE = "/query/range/@timestamp";

const zone = { argument: `${RANGE}/time_zone`, name: "UTC" };

// For `gt` and `lte` the server fills missing digits with nines, so a value covers its last unit.
const ALSO: OtherSpelling[] = [
  { as: "epoch-ms" },
  { as: "epoch-ms", string: true },
  { as: "wall", wholeUnit: true, zone },
  { as: "date", wholeUnit: true, zone },
  { as: "date-math", relative: "by-edge", zone },
];

export const ELASTICSEARCH: readonly Preset[] = [
  {
    name: "elasticsearch.range",
    description: "An Elasticsearch or OpenSearch search, by a range on a date field",
    period: {
      forms: comparisons(RANGE, { as: "iso", utc: true }),
      also: ALSO,
      overrides: comparisonKeys(RANGE),
      openStart: true,
      dialect: "elasticsearch",
      capped: true,
    },
    options: { field: 'The date field, if it is not "@timestamp".', ...RETENTION },
    source: "elastic/elasticsearch@495308b662: docs/reference/query-languages/query-dsl/query-dsl-range-query.md",
    proof: "OpenSearch",
    unconfirmed: ["The field's own format. It must take ISO 8601, as the default one does."],
  },
];
