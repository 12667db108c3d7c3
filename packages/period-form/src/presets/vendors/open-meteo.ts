import type { Preset } from "../preset.js";
import { bounds, overriding, RETENTION } from "../shared-parts.js";

export const OPEN_METEO: readonly Preset[] = [
  {
    name: "open-meteo.forecast",
    description: "Open-Meteo weather: GET /v1/forecast",
    period: {
      // Open-Meteo applies a zone's offset of today to every day, so a day beyond a clock change would lose an hour.
      forms: [
        {
          ...bounds("start_date", "end_date", { as: "date" }, "inclusive"),
          zone: { argument: "timezone", name: "GMT" },
        },
      ],
      overrides: overriding(
        "past_days forecast_days past_hours forecast_hours start_hour end_hour past_minutely_15 forecast_minutely_15 start_minutely_15 end_minutely_15",
      ),
      dialect: "open-meteo",
      direction: "any",
      // It forecasts 16 days, of which today is the first.
      horizon: "15d",
      retention: "92d",
    },
    options: RETENTION,
    source: "open-meteo/open-meteo@ba13de1c: openapi/forecast.yml, Sources/App/Helper/ForecastapiQuery.swift",
    proof: "stand-in",
    unconfirmed: ["How far back it reads. It is declared as 92 days, the limit of `past_days` in the specification."],
    notes: [
      "Calls are written in GMT. A call in another zone is read with that zone's true offsets, which can be an hour from Open-Meteo's.",
    ],
  },
];
