import type { Reading } from "../src/english/index.js";

/** A Wednesday, at 14:30 in New York. */
export const context = { now: "2026-10-07T14:30:00-04:00", zone: "America/New_York" };

export const brief = (time: string | null) =>
  time === null
    ? ""
    : time
        .replace(/-0[45]:00$/, "")
        .replace(/^2026-/, "")
        .replace(/:00$/, "")
        .replace("T00:00", "");

export function show(reading: Reading) {
  if ("duration" in reading) return reading.duration;
  return "at" in reading ? `@${brief(reading.at)}` : `${brief(reading.from)}..${brief(reading.to)}`;
}

/** Each line is a value, and after a colon its phrasings. */
export function table(text: string) {
  return text
    .trim()
    .split(/\n\s*(?=\S+: )/)
    .flatMap((line) => {
      const [value, phrasings] = line.split(/: (.*)/s);
      return phrasings.split("|").map((phrasing) => [phrasing.trim(), value]);
    });
}
