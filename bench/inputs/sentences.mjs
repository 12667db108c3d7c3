import { asParsed, createRandom, generate } from "./random.mjs";

const FRAMES = [
  "Show me the checkout errors _.",
  "Can you put a design review with the platform team in room 12 _? I may need it for ticket 2031.",
  "Remind me to renew the certificate _",
  "We talked about the migration _, and I would like to see what has changed in the schema.",
];

const MONTHS = ["August", "September", "October", "November", "December"];
const pad = (number) => String(number).padStart(2, "0");

// Each makes a phrase, and the date that both readers give it first on Wednesday 2026-10-07.
const EVERYDAY = [
  () => ["for the northern region"],
  () => ["yesterday", "2026-10-06"],
  ({ hour }) => [`tomorrow at ${hour}pm`, "2026-10-08"],
  ({ month, day, date }) => [`on ${month} ${day}`, date],
  ({ date }) => [`on ${date}`, date],
  ({ month, day, hour, date }) => [`on ${month} ${day}, 2026 at ${hour}:30 am`, date],
  ({ day }) => [`in ${day * 5} minutes`, "2026-10-07"],
  () => ["two days ago", "2026-10-05"],
  () => ["this Friday at noon", "2026-10-09"],
  ({ month, day, date }) => [`from ${month} ${day} to ${month} ${day + 4}`, date],
  ({ hour }) => [`yesterday ${hour}-${hour + 2}pm`, "2026-10-06"],
];

function sentencesOf(makers) {
  const random = createRandom(10);
  return generate(() => {
    const [month, day, hour, minute] = [random.int(0, 4), random.int(1, 24), random.int(1, 9), random.int(10, 59)];
    const fields = { month: MONTHS[month], day, hour, minute, date: `2026-${pad(month + 8)}-${pad(day)}` };
    const [phrase, date] = random.pick(makers)(fields);
    return { text: asParsed(random.pick(FRAMES).replace("_", phrase)), date };
  });
}

/** Requests to an assistant, each with the date that it names, if it names one. Their phrases recur. */
export const everydaySentences = () => sentencesOf(EVERYDAY);

/** The same requests with a long phrase that all but never recurs. */
export const freshSentences = () =>
  sentencesOf([
    ({ month, day, hour, minute, date }) => [`on ${month} ${day}, 2026 at ${hour}:${minute}:${pad(day * 2)} am`, date],
  ]);
