import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { context } from "../../test/tables.js";
import { findTimes, MAX_TEXT_CHARS } from "./index.js";

/** The sentence with each mention in [brackets], or in {braces} if it has no readings. */
function marked(sentence: string) {
  return findTimes(sentence, context).reduceRight((text, { text: words, index, readings }) => {
    const [open, close] = readings.length > 0 ? "[]" : "{}";
    return text.slice(0, index) + open + words + close + text.slice(index + words.length);
  }, sentence);
}

const lines = (text: string) => text.trim().split(/\n\s*/);

// These sentences are model-labelled.
describe("mentions", () => {
  it.each(
    lines(`
      Put a [30 minute] design review in room 12 [tomorrow at 3pm].
      What did service 42 do [yesterday between 2 and 4pm]? I may need it for ticket 2031.
      Ping me [in 2 minutes] to stretch
      What did I spend in [July 2024]?
      I missed [yesterday]'s review.
      Plot visits [since November 21] as a line chart
      It may be in [May].
      Sales fell in [2019] and [2020].
      I am looking at [18] or [19 June].
      Book it for [Friday] or [Monday], please.
      Let's meet [at 3] with Ana.
      [Tomorrow at 3] book the room.
      [Today] 3 people came.
      We open on [Sat. 10 Oct] and close on [Dec. 31, 2026].
      See you on [Sat]. May I bring Jan?
      It is due on [the 21st].
      The outage ran [from 9 to 5].
      Dinner is at [7:30 in the evening], not at [noon].
      It takes [an hour and a half].
      Snooze it for [5m].
      They worked for [the last 3 months] and [2 days ago] it ran.
      The log starts at [2026-10-07T08:00:00Z].
      Query [now-1h..now] please.
      Get a table for 4 on [March 14th at 13:30] for 4 people.
      Book a table for 4 [tonight].
      Compare sales [this week] to [last week].
      It must ship [by Friday], or [by 5pm on Monday].
      Let's meet {the Friday after the launch}.
      Remind me {two days before the deadline}, please.
      Do it {tomorrow after the standup}.
      We meet {every Friday}.
      It is closed on {Mondays}.
      Show {the last week of the campaign}.
      Call at {3pm their time}.
      It happened on {February 30}.
      It is on {Wednesday, March 3, 2026}.
      Sum up {fiscal Q3}.
      Sum up {Q3 FY2026}.
      Compare it with the {same period last year}.
      We fly home for {Chinese New Year 2027}.
      It was built in {2000 BC}.
      Wake me at {7am every day}.
      Let's talk at [5pm in London].
      Let's talk at [9am in New York tomorrow], or at [3pm (Berlin) on Friday].
      At [3pm] Sydney will call.
      Good evening, [9am tomorrow] works.
      I am free [tomorrow morning until 2pm].
      Is [3] or [4pm tomorrow] better?
      Block [Friday 3pm] plus [30 minutes] for travel.
      Sum up [the past year and a half].
      Check [the last 24-48 hours], or [the past day or so].
      We open [Mon to Wed], [9am to 5pm].
      Book [Oct 10th], [11th] and [12th].
      It is on [Oct 10th], 3rd floor.
      Sales fell in [2019], [2020] and [2021].
      It broke [between 2 and 3 weeks ago].
      We move {two weekends before Christmas}.
      It ships {three sprints from now}.
      Count {from Oct 1 to Oct 5 exclusive}.
      It is at [3pm ET] / [12pm PT tomorrow].
      Book it [in two hours], [45 min] should do.
      Book lunch [tomorrow] with Ana.
      When is [Christmas]?
      What does [my day] look like?
      Open report-[2026-03-01].xlsx.
    `),
  )("%s", (expected) => expect(marked(expected.replace(/[[\]{}]/g, ""))).toBe(expected));

  it("share what one item of a list says", () => {
    const starts = (text: string) =>
      findTimes(text, context).map(({ readings: [one] }) => ("at" in one ? one.at : "from" in one && one.from));
    expect(starts("Monday or Tuesday next week")).toEqual(["2026-10-12T00:00:00-04:00", "2026-10-13T00:00:00-04:00"]);
    expect(starts("Monday, Wednesday and Friday next week")[0]).toBe("2026-10-12T00:00:00-04:00");
    expect(starts("Q1 and Q2 2025")).toEqual(["2025-01-01T00:00:00-05:00", "2025-04-01T00:00:00-04:00"]);
    expect(starts("3 or 4pm tomorrow")).toEqual(["2026-10-08T15:00:00-04:00", "2026-10-08T16:00:00-04:00"]);
    expect(starts("at 9am London tomorrow")).toEqual(["2026-10-08T04:00:00-04:00"]);
    expect(starts("tomorrow at 3pm or 4pm")).toEqual(["2026-10-08T15:00:00-04:00", "2026-10-08T16:00:00-04:00"]);
  });
});

describe("sentences with no time", () => {
  it.each(
    lines(`
      We may need more.
      May I come in?
      March the troops to the bridge.
      Those 2 may fail.
      You may second the motion.
      Ask June or April about it.
      Send it to Jan.
      August Wilson wrote it.
      He sat in the sun.
      They wed in a chapel.
      Wait a second opinion out.
      It was a last minute change.
      Have a nice day.
      Good morning, team.
      Lunch is on me.
      Prices may fall or spring back.
      Upgrade to version 3.10.2 or v2.4.
      Install 1.2.30 first.
      Python 3.11 is faster.
      Refund order 6005 and order #2024.
      It listens on port 2019.
      It costs $19.99, or 12.30 with tax.
      Call 555-0142 or 650-555-1212.
      The host is 10.0.3.12:8080.
      Add 1/2 cup of flour.
      It scored 9/10.
      We won 3-1.
      Crop it to 16:9.
      Build a 1:10 scale model.
      Read John 3:16 aloud.
      Rate it from 1 to 5.
      Pick a number between 1 and 10.
      Read lines 10 to 20.
      I am at 3 of the 5 stages.
      We sell at 3 sites.
      She lives at 10 Downing Street.
      The cable is 5m long.
      We raised 20M.
      Print it in 3D.
      My seat is 12A.
      He is 3 years old.
      She came in 3rd.
      Take the 2nd exit on the 5th floor.
      The first one is best.
      Show the last 5 rows and the next 10.
      Give me a quarter of the budget.
      The second half was dull.
      Wrap it in an H1 tag.
      It handles up to 2000 users.
      Now open the file.
      That is all for now.
      Open notes/2024-03-01-draft.md.
      Increase it by 10.
      The boy ran.
      Stop after 3 retries.
      Set the limit at 100.
      It weighs about 5.
      Divide it by 1/2.
    `),
  )("%s", (sentence) => expect(findTimes(sentence, context)).toEqual([]));
});

describe("hostile text", () => {
  it.each(["9", "to ", "1 ", "1-", "the day after ", "Friday ", "May 5 ", "a.", "now-1h", "P1", "2026-"])(
    "%j, repeated, gives mentions that are its own words",
    (piece) => {
      const text = piece.repeat(20_000 / piece.length);
      expect(findTimes(text, context).every((one) => text.startsWith(one.text, one.index))).toBe(true);
    },
  );

  it("is refused past the limit", () => {
    expect(findTimes(" ".repeat(MAX_TEXT_CHARS), context)).toEqual([]);
    expect(() => findTimes(" ".repeat(MAX_TEXT_CHARS + 1), context)).toThrow(/^text: expected text of at most 1048576/);
  });

  it("gives mentions in order, whose readings are real and run forward", () => {
    const words =
      `last past next this the of in at on from to between and since until by before after ago for or now today
      tomorrow friday sunday may feb march week weekend month quarter year days hours business half past quarter end rest early first
      fifth 31st 29 0 1 5 12 13 30 1.5 2026 9999 999999999999 2026-03-08 2026-11-01T01:30 02:30 1:30 4pm am noon midnight night morning
      UTC IST PST +05:45 Berlin time P1M now-1d/d Q3 W53 christmas easter winter - .. / , : ( )`.split(/\s+/);
    const text = fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 9 }).map((some) => some.join(" "));
    fc.assert(
      fc.property(
        fc.oneof({ arbitrary: text, weight: 9 }, { arbitrary: fc.string({ unit: "binary" }), weight: 1 }),
        (sentence) => {
          let end = 0;
          for (const { text: said, index, readings } of findTimes(sentence, context)) {
            expect(index >= end && sentence.startsWith(said, index) && readings.length <= 4).toBe(true);
            end = index + said.length;
            for (const reading of readings) {
              if ("at" in reading) expect(Date.parse(reading.at)).not.toBeNaN();
              if ("from" in reading && reading.from && reading.to)
                expect(Date.parse(reading.from)).toBeLessThan(Date.parse(reading.to));
            }
          }
        },
      ),
      { numRuns: 8000 },
    );
  });
});
