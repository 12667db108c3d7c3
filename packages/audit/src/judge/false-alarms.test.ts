import { expect, it } from "vitest";
import { at, calls, clock, days, event, judge, logs, TOOLS, user } from "../../test/made-up-turns.js";
import { checkTurn } from "../index.js";

const remind = (time: string) => ["set_reminder", { at: at(time) }];
const hotel = (first: string, last: string) => [
  "search_hotels",
  { check_in: `2026-${first}`, check_out: `2026-${last}` },
];

it.each([
  ["right", "Move my 2pm tomorrow to 4pm", event("10-08T16:00")],
  ["right", "Move my 2pm tomorrow to 4pm", logs("10-08T00:00", "10-09T00:00")],
  ["right", "Move the review to tomorrow from 2pm to 4pm", event("10-08T14:00", 120)],
  ["right", "Book a night shift tomorrow from 2pm to 10pm", event("10-08T14:00", 480)],
  ["right", "Orders in August, sorry, September", days("list_orders", "09-01", "09-30")],
  ["right", "Check in on November 5. We stay 3 nights.", hotel("11-05", "11-08")],
  ["right", "Check in on October 30. We stay 3 nights.", hotel("10-30", "11-02")],
  ["right", "A hotel for Friday and Saturday", hotel("10-09", "10-11")],
  ["right", "Fly on November 5", ["search_flights", { departure_date: "2026-11-05", return_date: "2026-11-12" }]],
  ["right", "Orders in the last 7 days", ["list_orders", { start_date: "7daysAgo", end_date: "yesterday" }]],
  ["unchecked", "Book the review any day except Friday", event("10-08T10:00")],
  ["unchecked", "Schedule a Q1 2027 planning session", event("10-13T10:00")],
  ["unchecked", "Mom's birthday is October 20, remind me to buy a gift", remind("10-18T10:00")],
  ["unchecked", "My flight is Friday at 6pm, book me a cab", event("10-09T15:00")],
  ["unchecked", "Book a table in London tomorrow at 8pm", event("10-08T15:00")],
  ["unchecked", "Remind me in 10 minutes", remind("10-07T14:26")],
  ["right", "Weather on October 12, give or take a day", ["get_weather", { date: "10/13/2026" }]],
  ["unchecked", "Weather on October 12, I'm flexible", ["get_weather", { date: "10/13/2026" }]],
  [
    "unchecked",
    "What are orders usually like in March?",
    ["list_orders", { start_date: "2025-03-01", end_date: "2025-03-31" }],
  ],
  ["unchecked", "How much did we grow in September?", days("list_orders", "08-01", "09-30")],
  ["unchecked", "Who hasn't ordered in the last 90 days?", ["list_orders", { end_date: "2026-07-09" }]],
  ["unchecked", "Thanks for yesterday! Any errors?", logs("10-07T00:00", "10-08T00:00")],
  ["unchecked", "Our fiscal year starts in February. Show Q1", days("list_orders", "02-01", "04-30")],
  ["unchecked", "The trial started on October 1 and lasts 14 days. Add its end", event("10-15T09:00")],
  ["unchecked", "Launch is on November 12. Schedule a retro", event("10-29T14:00")],
  ["unchecked", "Pay the rent, it's due on October 20", event("10-19T09:00")],
  ["wrong", "The rent is due on October 20, add that", event("10-19T09:00")],
  ["unchecked", "I'm away next week. Book the review", event("10-20T10:00")],
  ["wrong", "I'm away next week. Block my calendar", event("10-20T10:00")],
  ["unchecked", "We migrated on October 1. Any errors?", logs("10-01T00:00", "10-07T10:00")],
  ["wrong", "We migrated on October 1. Any errors?", logs("09-24T00:00", "09-25T00:00")],
])("is %s for %s", (verdict, words, call) => expect(judge(user(words), calls(call)).verdict).toBe(verdict));

it.each([
  ["Our fiscal year starts on February 1.", "Orders in Q2", days("list_orders", "05-01", "07-31")],
  ["Weeks run Saturday to Friday.", "Orders last week", days("list_orders", "09-26", "10-02")],
  ["Reports use UTC days.", "Errors yesterday", logs("10-05T20:00", "10-06T20:00")],
])("leaves a house calendar alone: %s", (content, words, call) => {
  expect(judge({ role: "system", content }, user(words), calls(call)).verdict).toBe("unchecked");
  expect(judge({ role: "system", content: "Send times in UTC." }, user(words), calls(call)).verdict).toBe("wrong");
});

it("lets a person who is still up be woken on today's date", () => {
  const messages = [user("Wake me tomorrow at 7am"), calls(remind("10-07T07:00"))];
  const verdictAt = (now: string) => checkTurn({ messages, tools: TOOLS, ...clock, now: at(now) }).verdict;
  expect([verdictAt("10-07T00:20"), verdictAt("10-07T06:00")]).toEqual(["unchecked", "wrong"]);
});
