import { asParsed, createRandom, generate } from "./random.mjs";

const FRAMES = [
  "Show me the checkout errors _.",
  "Can you put a design review with the platform team in room 12 _? I may need it for ticket 2031.",
  "Remind me to renew the certificate _",
  "We talked about the migration _, and I would like to see what has changed in the schema.",
];

// Each phrase with the date that both readers give first, on Wednesday 2026-10-07.
const PHRASES = {
  yesterday: "2026-10-06",
  "tomorrow at 3pm": "2026-10-08",
  "on October 14": "2026-10-14",
  "on 2026-09-30": "2026-09-30",
  "on March 3, 2027 at 9:30 am": "2027-03-03",
  "in 20 minutes": "2026-10-07",
  "two days ago": "2026-10-05",
  "this Friday at noon": "2026-10-09",
  "from November 2 to November 6": "2026-11-02",
  "yesterday 2-4pm": "2026-10-06",
};

/** Requests to an assistant, each with the date that it names. One in five names none. */
export function sentences() {
  const random = createRandom(10);
  return generate(() => {
    const [phrase, date] = random.oneIn(5) ? ["for the northern region"] : random.pick(Object.entries(PHRASES));
    return { text: asParsed(random.pick(FRAMES).replace("_", phrase)), date };
  }).slice(0, 2000);
}
