import { describe, expect, it } from "vitest";
import { context, show, table } from "../../test/tables.js";
import { readTime } from "./index.js";

// The phrasings and their likeliest values are model-labelled.
const TABLES = {
  days: `
    10-07..10-08: today | Today | this day | tdy | Wednesday | this Wednesday | Oct 7 | the 7th
    10-08..10-09: tomorrow | tmrw | tmr | Thursday | Thu. | this Thursday | next Thursday | this coming Thursday | Thursday the 8th
      | the day after today | the next business day | Thurs, Oct 8 | 8 Oct | Oct. 8th | October the eighth | the eighth of October
      | 8th Oct 2026 | 2026-10-08 | 2026/10/8 | 2026.10.08 | 20261008 | 10/8/2026 | 8-Oct-2026 | 08Oct26 | Oct-08-26 | 2026 Oct 8
      | Thursday, October 8, 2026 | Thursday 8 October 2026 | October 8 (Thursday) | Thursday (10/8) | Oct 8 '26 | on 10-8
      | October eighth twenty twenty-six | eight October two thousand and twenty six | Thursday of this week | this week on Thursday
    10-06..10-07: yesterday | yday | last Tuesday | this past Tuesday | Tuesday | the previous business day | Tuesday last
    10-09..10-10: the day after tomorrow | day after tmrw | Friday | the end of the week | EOW | two days from today
    10-05..10-06: the day before yesterday | two days before today | the first Monday of October | the start of the week
    10-04..10-05: two days before yesterday | last Sunday | Sunday of last week | last week's Sunday | Sunday from last week
    10-13..10-14: Tuesday next week | next week Tuesday | Tuesday of next week | next week on Tue | next Tuesday | 13.10.2026 | 13/10
    10-16..10-17: Friday after next | a week on Friday | a week from this Friday | 2 Fridays from now | the third Friday of October
    10-15..10-16: a week tomorrow | a week from tomorrow | the 15th | on the fifteenth | the 15th of this month
    10-30..10-31: 3 weeks from Friday | the last Friday of October | the last business day of the month | the Friday before Halloween
    10-31..11-01: the end of the month | end of October | EOM | month end | Halloween | the last day of October | October's last day | this month's last day
    11-15..11-16: the 15th of next month | next month on the 15th | the 15th day of November
    2027-03-01..2027-03-02: the first Monday of March | March 1 | the first of March | 1st March next year | next March 1st
    12-25..12-26: Christmas | Xmas day | this Christmas | Dec 25 | 25/12 | 12/25
    2025-12-25..2025-12-26: last Christmas | Christmas 2025 | Christmas last year
    12-31..2027-01-01: New Year's Eve | the end of the year | EOY | the last day of the year
    11-26..11-27: Thanksgiving | the fourth Thursday in November
    11-27..11-28: Black Friday | the day after Thanksgiving | the Friday after Thanksgiving
    04-05..04-06: Easter 2026 | last Easter
    2027-03-26..2027-03-27: next Good Friday | Good Friday 2027
    2028-02-29..2028-03-01: Feb 29 | next February 29th
    11-13..11-14: Friday the 13th
    1987-04-15..1987-04-16: 15 April of 87 | 4/15/87 | April 15th, 1987 | fifteen April nineteen eighty-seven`,
  "longer units": `
    10-05..10-12: this week | the current week | all week | week 41 | 2026-W41 | week 41 of 2026 | the week of October 7th
    10-12..10-19: next week | the following week | the week starting October 12 | the week of the 14th | next calendar week
    10-19..10-26: the week after next | the week after next week
    09-28..10-05: last week | the previous week | the prior week | last full week | prev wk
    10-10..10-12: this weekend | the weekend | the coming weekend | this week-end | the second weekend of October
    10-03..10-05: last weekend | this past weekend
    10-01..11-01: this month | October | Oct 2026 | 2026-10 | 10/2026 | the month of October | October of this year
    07-01..08-01: July | last July | in July | July of 2026
    2027-03-01..2027-04-01: next March | March next year | March of next year | next year in March
    07-01..10-01: last quarter | Q3 | Q3 2026 | 2026 Q3 | 2026Q3 | 26Q3 | 3Q26 | the third quarter | 3rd qtr 2026 | Q3 '26
      | the third quarter of this year | Q3 of this year
    04-01..10-01: last 2 quarters | the previous two quarters | the last 6 full months
    07-01..2027-01-01: H2 | H2 2026 | the second half of the year | the second half of 2026
    01-01..2027-01-01: this year | 2026 | calendar year 2026 | the year 2026 | twenty twenty-six
    2025-01-01..01-01: last year | last yr | the previous year
    2024-01-01..2025-01-01: the year before last
    10-01..10-08: the first week of October | the first 7 days of the month
    09-01..2027-01-01: the last four months of 2026
    10-01..10-11: early October | early this month
    10-11..10-21: mid October | mid-October | the middle of the month
    10-21..11-01: late October
    06-01..09-01: last summer | summer 2026 | the summer of 2026
    12-01..2027-03-01: this winter | next winter`,
  "clock times": `
    @10-07T15:00: 3pm | 3 PM | 3 p.m. | 3:00pm | 15:00 | 15h00 | at 15h | three pm | at 3 | 3 o'clock | three o'clock in the afternoon
      | 3 in the afternoon | 3 this afternoon | 3p | at 1500 hours | 3ish | around 3pm | @ 3pm | in half an hour | 30 minutes from now
      | today at 3pm | 3pm today | noon PT | 12pm Pacific | 19:00 UTC | 7pm GMT | 21:00 CEST | 9pm Berlin time | 3pm sharp
      | 21:00 Europe/Berlin | 3pm EDT | 3pm Eastern Time | 3pm (ET) | 21:00 +02:00 | 9pm UTC+2 | 3pm local time | 8pm London time
    @10-07T15:15: a quarter past three | quarter past 3pm | 15 past 3 | fifteen minutes past three | three fifteen | 3:15 | 3.15pm | 315pm
    @10-07T15:30: half past three | half three | 15h30 | three thirty pm | 3:30 in the afternoon | at 1530
    @10-07T14:45: a quarter to three | quarter to 3pm | 15 minutes to 3 | 15 to 3pm | in a quarter of an hour | in 15 mins | in 1/4h
    @10-07T17:50: at ten to six | 10 minutes to 6pm
    @10-07T16:05: four oh five | five past four
    @10-07T12:00: noon | midday | 12 noon | 12pm | today at noon
    @10-08: midnight | tonight at midnight | midnight tonight | tonight at 12 | 12am | today at 24:00
    @10-07T20:00: 8 tonight | tonight at eight | 8 this evening | eight in the evening
    @10-07T01:00: last night at 1 | last night at 1am
    @10-08T09:00: tomorrow at 9 | tomorrow 9am | 9am tomorrow | tomorrow morning at 9 | 9 tomorrow morning | at 9 on Thursday | tmr 9
      | Thursday at 9 in the morning | Oct 8 at 9:00 AM | 9am on Oct 8th | 2026-10-08 09:00 | 2026-10-08T13:00:00Z | 20261008T130000Z
      | Thu, 08 Oct 2026 13:00:00 GMT | Thu, 08 Oct 2026 06:00:00 -0700 | Thu Oct 08 2026 15:00:00 GMT+0200 (Central European Summer Time)
      | Thursday, October 8, 2026 at 9:00 AM EDT | Thu Oct 8 09:00:00 EDT 2026 | 2026-10-08 18:30:00+05:30 | 10/8/26 @ 9am
      | tomorrow 5:00 PM +04 | tomorrow 10:00 AM -03 | tomorrow 1pm Coordinated Universal Time | tomorrow 9am EDT (America/New_York)
      | tomorrow at 6am PT | 6am PT tomorrow | tomorrow at 18:30 India time | 2026-10-08T09:00 America/New_York
    @10-13T09:30: next Tuesday at 9:30 | 9:30 Tuesday next week | Tuesday at 9:30am next week | next week Tue 9.30am`,
  offsets: `
    @10-07T14:30: now | right now | at the moment | just now
    @10-07T14:50: in 20 minutes | in twenty mins | 20 min from now | in 20m | now + 20 minutes | now+20m | in about 20 minutes
    @10-07T16:00: in an hour and a half | in 1.5 hours | in 1h30m | in 90 minutes | in one and a half hours | in 1 hour 30 minutes | in 1,5h
    @10-07T16:30: in a couple of hours | in 2 hrs | in two hours' time | 2 hours hence
    @10-07T13:30: an hour ago | 1h ago | 60 minutes ago | one hour back
    @10-10T14:30: in 3 days | three days from now
    @10-12T14:30: in 3 working days | in three business days
    @11-04T14:30: in 4 weeks | in 2 fortnights
    @09-23T14:30: two weeks ago | a fortnight ago
    @2027-10-07T14:30: in a year | 12 months from now
    @10-09T15:00: in 2 days at 3pm | 3pm two days from now | at 3pm the day after tomorrow
    @10-08T11:30: 30 minutes before noon tomorrow | half an hour after 11am tomorrow`,
  "parts of days": `
    10-07T06:00..10-07T12:00: this morning | today in the morning
    10-07T12:00..10-07T18:00: this afternoon | in the afternoon | after lunch
    10-08T18:00..10-09: tomorrow evening | the evening of October 8 | Thursday evening
    10-07T18:00..10-08T06:00: tonight
    10-06T18:00..10-07T06:00: last night | yesterday night | late last night
    10-08T12:00..10-08T14:00: tomorrow at lunch | lunchtime tomorrow`,
  ranges: `
    07-13..07-16: July 13-15 | July 13 to 15 | July 13 thru 15 | 13-15 July | from 13 to 15 July | July 13 - July 15 | July 13-15, 2026
      | between July 13 and 15 | from the 13th to the 15th of July | between the 13th and 15th of July | 7/13-7/15 | July 13 for 3 days
      | 3 days starting July 13 | 2026-07-13..2026-07-15 | 2026-07-13/P3D | from July 13 until July 15 inclusive | 13 to 15 July 2026
    12-20..2027-01-06: Dec 20 - Jan 5 | from December 20 to January 5 | Dec 20 to Jan 5, 2027 | Dec 20, 2026 through Jan 5
    10-12..10-17: next Monday to Friday | Monday to Friday next week | Mon-Fri next week | next Monday through next Friday
    10-06T14:00..10-06T16:00: between 2 and 4pm yesterday | yesterday 2-4pm | yesterday from 2pm to 4pm | 2pm-4pm yesterday
      | yesterday 14:00-16:00 | yesterday afternoon from 2 to 4 | yesterday at 2pm for 2 hours | yesterday 14h-16h | yesterday 11am-1pm PT
      | yesterday after 2pm but before 4pm | yesterday 1400-1600 | from 2pm yesterday to 4pm yesterday | for two hours from 2pm yesterday
    10-06T09:00..10-06T17:00: yesterday 9-5 | yesterday 9:00-5:00 | yesterday nine to five | yesterday 9am until 5 | yesterday 9-17
    10-06T22:00..10-07T06:00: yesterday 22:00 to 06:00 | yesterday 10pm-6am | last night from 10 to 6 | from 10pm yesterday to 6am today
    10-06T09:00..10-07T05:00: yesterday 09:00-05:00
    10-08T15:00..10-08T15:30: tomorrow at 3pm for 30 minutes | tomorrow 3-3:30pm | 3pm tomorrow for half an hour
    10-12T12:00..10-16T20:00: next Monday 9am to Friday 5pm PT
    04-01..07-01: April to June | from April through June 2026 | Apr-Jun 2026 | between April and June
    2014-01-01..2019-01-01: 2014-2018 | from 2014 to 2018 | 2014-18 | between 2014 and 2018
    01-01..10-07T14:30: YTD | year to date | this year so far | so far this year | since January | since the start of the year | January to date
    10-07T14:30..10-12: the rest of the week | the remainder of this week | later this week
    10-07T14:30..10-08: the rest of today | the rest of the day | later today | from now until midnight
    10-05..10-07T14:30: since Monday | WTD | earlier this week | between Monday and now
    09-30T14:30..10-07T14:30: the past week | last 7 days | in the last seven days | over the past 7 days | previous 7 days | -7d
    10-07T14:30..10-07T17:30: the next 3 hours | within 3 hours | in the coming three hours | the next few hours
    09-30..10-07: the last 5 business days
    10-08..10-13: the next 3 working days`,
  "open ends": `
    ..07-01: before July | prior to July 1 | until June 30 | up to June
    ..10-10: by Friday | no later than Friday | on or before October 9 | Friday at the latest
    ..10-07T17:00: by 5pm | before 17:00 today | until 5pm
    ..10-08: by EOD | by the end of the day | by end of today
    10-10..: after Friday | from Saturday on | starting Saturday | October 10 onwards | on or after Oct 10
    10-08T13:00..10-09: tomorrow after 1pm
    10-08..10-08T12:00: tomorrow before noon`,
  lengths: `
    PT1H30M: an hour and a half | 1.5 hours | 1h30m | 1 hour and 30 minutes | one and a half hours | 1½ hours | PT1H30M | 1 hr 30 min
    PT30M: half an hour | a half hour | 30 minutes | thirty mins | 30m | 30-minute | for 30 minutes
    PT45M: three quarters of an hour | forty-five minutes
    PT0.5S: 500ms | half a second
    P2W: a fortnight | two weeks | a couple of weeks
    P1Y6M: a year and a half | 1.5 years
    P120D: a hundred and twenty days | 120 days
    P1500D: 1,500 days`,
};

describe.each(Object.entries(TABLES))("%s", (_, text) => {
  it.each(table(text))("%s is %s", (phrasing, value) => expect(show(readTime(phrasing, context)[0])).toBe(value));
});

it.each(["in 12/4h", "in 12/24h", "in 10/2d"])("%s holds no fraction of a unit", (text) => {
  expect(() => readTime(text, context)).toThrow("expected a time");
});
