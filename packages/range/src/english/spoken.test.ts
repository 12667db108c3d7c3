import { expect, it } from "vitest";
import { context, show, table } from "../../test/tables.js";
import { readTime } from "./index.js";

// Times as they are said to an assistant, with their likeliest values. They are model-labelled.
const SPOKEN = `
  10-09T17:00..: after 5 on Friday | not until 5pm on Friday | no sooner than Friday 5pm
  @10-07T11:30: 3 hours prior | 3 hours before | about 3 hours before now
  12-24..12-25: the eve of Christmas | one day before xmas
  10-17..10-19: the weekend of next week | the third weekend in October
  10-08T13:00..10-08T14:30: Thursday between the hours of 1 and 2:30 | tomorrow 13h-14h30
  07-01..2027-01-01: 2026-Q3/2026
  @10-07T14:30: at this time | atm | immediately | at present | this instant
  @10-07T15:00: 3 oclock | 3 o'clock pm | three in the afternoon | 3 p.m | at three pm | 3ish pm | 3pm ish | 3pmish
    | about 3pm | approximately 3pm | at 3 on the dot | at 1500 | this afternoon at 3 | 3 in the PM | 3:00p
    | at 3 today | 3pm approximately | in 1/2 hour | in 30m | in 0.5 hours | in thirty mins | 1/2 an hour from now
    | half an hour hence | after 30 minutes from now
  @10-07T15:15: quarter past 3 | a quarter after three pm | 15 past 3pm | at three fifteen pm | 315 pm | 3 15 pm
    | 15h15 | 3:15p | in three quarters of an hour | in 3/4 hour | in 3/4 of an hour | 15 after 3 | at 3h15 pm
    | 3:15 in the afternoon
  @10-07T15:30: half past 3 pm | three thirty | 330 p.m. | 330pm | at 330 | half after three | 30 past 3 | in an hour
    | in one hr | in 1h | an hour from now | in about an hour | in 60 minutes time | fifteen thirty
  @10-07T15:45: quarter to 4 | a quarter till four | quarter of four | 15 to 4pm | 15 minutes before 4pm
    | fifteen til four | three forty-five | three forty five pm | in an hour and a quarter | in 1h15 | in 1 hour 15
    | in 1h15m | in 1.25 hours | quarter before four
  @10-07T15:05: three oh five | three o five pm | 3 oh 5 pm | five past three | five after three | 5 mins past 3
    | three zero five pm
  @10-07T15:23:24: 15:23:24 | 3:23:24 pm
  @10-07T16:00: in 1 1/2 hours | in 90 min | in 1½ hours
  @10-07T17:00: in 2 and a half hours | in two hours and a half | in 2.5 hrs | in 2 and an half hours | 5 tonight
    | five this evening
  @10-07T14:32: in a couple of minutes | in a couple minutes | in a pair of minutes | in 2 more minutes
    | in 120 seconds | 2 mins from right now | in another 2 minutes
  @10-07T14:33: in a few minutes | in few minutes
  @10-07T14:45: in a quarter hour | in 1/4 hour | in quarter of an hour
  @10-07T14:30:01: in a sec | in one second
  @10-07T20:00: tonight at 8 | eight this evening | 8 in the evening | at 8 at night | tonite at 8
    | this evening at eight o'clock | 8pm this eve | tonight 8 o'clock
  @10-08: 12 midnight | the start of tomorrow
  @10-08T12:00: tomorrow noon | tomorrow at 12 noon | midday tomorrow | tomorrow at mid-day | tomorrow at high noon
    | tomorrow at twelve noon | 12pm tmrw | 2moro at noon | tomorow at noon | tommorow at noon | tomorrow's noon
  @10-08T11:45: quarter to noon tomorrow | tomorrow at 15 to noon | 11:45am tomorrow
  @10-08T03:00: 3 in the morning tomorrow | tomorrow at 3 in the early morning | 3 am tomorrow | tomorrow 3 in the AM
    | tomorrow at oh three hundred | tomorrow 0300 | tomorrow at 3a
  @10-08T01:00: tonight at 1 | 1am tonight | tonight at 1am
  @10-06T22:00: last night at 10 | 10 last night | yesterday evening at ten | yesterday night at 10 | 10pm last nite
  @10-10T09:00: Saturday morning at 9 | 9am on Saturday | at 9 on Saturday morning | sat 9a | Saturday for 9am
    | 9 in the morning on Saturday the 10th | Sat, Oct 10 @ 9am | on the morning of Saturday at 9
  @10-14T14:30: in a week | in 7 days | a week from now | a week hence | in one week's time | this time next week
    | same time next week | in a weeks time
  @10-06T14:30: this time yesterday | 24 hours ago | a day ago | yesterday at this time | same time yesterday
  @09-23T14:30: two weeks back | 2 wks ago | 14 days earlier | a couple of weeks ago
  @2029-10-07T14:30: in 3 years | 3 yrs from now | three years hence
  @2027-04-07T14:30: in half a year | in six months | 6 mos from now
  @2036-10-07T14:30: in a decade | ten years from now
  @10-07T12:00: 4pm UTC | 16:00 GMT | 9am PDT | 9am Pacific | 9 am pacific time | 6pm CEST | noon Eastern
    | 5pm London time | 9am PT today | 4pm (UTC) | 16:00Z | 18:00 GMT+2 | 6pm UTC+02:00 | 11am central
    | 9am pacific daylight time | 9am west coast time
  10-08..10-09: on the morrow | tomorrow's | 2mrw | tmw | thurs | thur | Thursday this week | Oct the 8th
    | the 8th of Oct | 8 of october | the 8 of october | 8th october | 10/8 | 10/08/26 | 8. October | Thu 8th
    | Thu 8 Oct | Thursday the eighth of October | 8th of this month | October 8th of this year
    | the second Thursday of October | 2nd Thursday of this month | second thursday in october 2026 | oct8
    | the eighth day of October
  10-09..10-10: this friday | fri. | overmorrow | Friday of the current week | the coming Friday | the closest Friday
    | the nearest Friday | the Friday after tomorrow | the first Friday after today | on Fri the 9th
  10-05..10-06: the closest Monday to today | the Monday closest to October 6 | this past Monday
    | the Monday before today | first day of this week | Monday this week | the closest Monday to Oct 7th
  10-12..10-13: second closest Monday to October 6 | Columbus Day | next Monday | Monday next | first day of next week
    | the beginning of next week | Indigenous Peoples' Day | Canadian Thanksgiving | the start of the coming week
  10-19..10-20: the Monday after next | Monday week | third Monday of the month | two Mondays from now
    | 2 Mondays from today | Monday the week after next | Monday in two weeks | in two Mondays
  09-28..09-29: the Monday before last | two Mondays ago | last Monday of September | last Monday in Sept 2026
    | 2 mondays back | Monday of last week | last Monday of last month | the final Monday of September
  10-24..10-25: second to last Saturday of October | the penultimate Saturday of October
    | next to last Saturday in October | the 4th Saturday of this month | second last Saturday of October
  10-03..10-04: the third day of October | third day in October | 3rd day of this month
  12-13..12-14: two Sundays before Christmas
  09-30..10-07: the last 7 days excluding today | past 7 days, not counting today
  10-01..10-08: the last 7 days including today
  10-06T22:00..10-07: the last 2 hours of yesterday
  10-08..10-08T01:00: the first hour of tomorrow
  10-06T14:00..10-06T15:00: the hour before 3pm yesterday | yesterday 2:30pm ± 30 min | 2:30pm yesterday, give or take half an hour
  10-19..10-26: next next week
  @10-07T21:00: tonight at 09:00 | this evening at 09:00
  @10-08T15:30: tomorrow afternoon at 03:30 | tomorrow afternoon at 15:30
  @10-08T07:30: tomorrow morning at 07:30
  10-08T19:00..10-08T21:00: tomorrow evening 07:00-09:00
  10-07T22:00..10-08T06:00: tonight from 22:00 to 06:00
  03-01..03-16: the second to last half of March 2026
  @10-08T09:00: the next day at 9am
  10-11..11-01: mid to late October | mid-to-late October
  10-10..10-11: today + 3 days | tomorrow plus two days | one day shy of October 11 | day 283 of 2026
  09-30..10-01: today - 1 week | today minus 7 days
  @10-08T14:00: an hour earlier than 3pm tomorrow | two hours later than noon tomorrow | tomorrow 2:15pm minus 15 minutes
  12-26T06:00..12-26T12:00: the morning after Christmas
  10-01..10-05: from Oct 1 up to but not including Oct 5 | Oct 1 until, but not including, October 5
  10-08T09:00..10-08T17:00: from 9am up to but not including 5pm tomorrow
  2027-01-12..2027-01-13: the third Tuesday after Christmas | 3rd Tuesday after Christmas 2026
    | three Tuesdays after Christmas | 3 Tuesdays from Christmas 2026
    | the second Tuesday of next year | second Tuesday of 2027
  03-15..03-16: March 15 of this year | 15th March 2026 AD
  12-25..12-26: xmas | Christmas day | next Christmas | on xmas day | Christmas 2026 | Christmas this year
    | the day after Christmas Eve | X-mas
  2025-12-25..2025-12-26: Christmas of 2025 | Christmas '25
  12-31..2027-01-01: new years eve | NYE | last day of 2026
  2027-01-01..2027-01-02: New Year's Day | new years day | new year's | first day of next year
    | the beginning of next year | Jan first | 1/1/27
  11-26..11-27: thanksgiving day | this Thanksgiving | Thanksgiving 2026
  11-30..12-01: Cyber Monday | St Andrew's Day
  2027-02-14..2027-02-15: next Valentine's Day | valentines day 2027 | Valentine's 2027 | St. Valentine's Day 2027
  2027-03-28..2027-03-29: next Easter | Easter 2027 | Easter Sunday 2027
  2027-03-29..2027-03-30: Easter Monday 2027
  2027-02-10..2027-02-11: Ash Wednesday 2027
  2027-02-09..2027-02-10: Mardi Gras 2027 | Shrove Tuesday 2027 | pancake day 2027
  2027-03-21..2027-03-22: Palm Sunday 2027
  2027-03-25..2027-03-26: Maundy Thursday 2027
  2027-05-16..2027-05-17: Pentecost 2027 | Whit Sunday 2027
  2027-05-06..2027-05-07: Ascension Day 2027
  2027-05-02..2027-05-03: Orthodox Easter 2027
  2027-05-09..2027-05-10: Mother's Day 2027 | next mothers day
  2027-06-20..2027-06-21: Father's day 2027
  2027-01-18..2027-01-19: MLK day 2027 | next Martin Luther King Jr. Day | Martin Luther King's day 2027
  2027-02-15..2027-02-16: Presidents' Day 2027 | presidents day 2027
  2027-05-31..2027-06-01: next Memorial Day
  09-07..09-08: last Labor Day | Labour day 2026
  11-11..11-12: Veterans Day | Remembrance Day | Armistice Day
  2027-04-01..2027-04-02: next April Fools' Day | april fools 2027
  2027-03-17..2027-03-18: next St Patrick's Day | Saint Patrick's Day 2027 | st paddy's day 2027
  2027-02-02..2027-02-03: Groundhog Day 2027
  2027-04-22..2027-04-23: Earth Day 2027
  2027-01-06..2027-01-07: Epiphany 2027
  11-01..11-02: All Saints' Day | first of next month | the 1st of November | beginning of next month
  09-05..09-08: Labor Day weekend 2026
  10-10..10-12: over the weekend | wknd | on the weekend | at the weekend
  10-03..10-05: the first weekend in October
  10-12..10-19: the week of the 12th | week of Oct 14 | week 42 | the 42nd week of 2026 | wk 42 | w/c 12 October
    | week commencing 12 Oct | nxt week | CW42
  10-05..10-12: the present week
  11-01..12-01: November | in Nov | the month of November | this November | Nov 2026 | 11/2026
    | the eleventh month of 2026 | the second month of Q4 | the month after this one | all of next month
    | throughout November | the following month | during November
  12-01..2027-01-01: the month after next | the last month of the year | the last month of 2026
  10-01..2027-01-01: this quarter | Q4 | the fourth quarter | 4th qtr | the 4th quarter of 2026 | 4Q26 | 4Q 2026
    | Q4'26 | 26Q4 | 2026Q4 | the last quarter of the year | quarter 4 | final quarter of 2026
  2027-01-01..2028-01-01: in 2027 AD | the year 2027 | twenty twenty seven | two thousand twenty-seven | next yr
    | in '27 | AD 2027 | 2027 CE
  10-07T15:00..10-07T17:00: 3-5pm | from 3 to 5 pm | between three and five this afternoon | 3pm til 5 | 3 till 5pm
    | 3pm thru 5pm | from 3pm for two hours | for 2 hours from 3pm | for 2 hours starting at 3pm | 3p-5p | 15-17h
    | 1500-1700 hours | 3pm for 2h | later than 3pm but before 5pm | after 3pm and before 5pm | from 3pm up to 5pm
    | between 3-5pm | 3pm up until 5pm | starting at 3pm and ending at 5pm
  10-08T09:30..10-08T11:00: 9:30 - 11:00 on Thursday | Thursday from 9:30 to 11 | between 9:30 and 11 on thursday
    | tomorrow 9:30-11a | Thursday later than 9:30 but before 11:00 | tomorrow morning from 9:30 till 11
    | 930-11am tomorrow | from half past nine to eleven tomorrow
  10-13..10-16: Oct 13-15 | October 13 to 15 | 13-15 October | 13th to 15th Oct | from the 13th to the 15th of October
    | Oct 13 through Oct 15 | from Oct 13 - 15 | 13th through the 15th | Tuesday to Thursday next week
    | next week Tuesday through Thursday | from 13 to 15 of this month | for 3 days from Oct 13 | 10/13-10/15
    | October thirteenth to fifteenth
  10-07T14:30..10-07T16:30: the next 2 hours | next two hrs | within 2 hours | the next couple of hours
    | in the next couple hours | for the next 2 hours | over the coming two hours | from now until 4:30pm
    | now to 4:30pm
  10-07T14:28..10-07T14:30: last 2 minutes | the past two mins | last couple of minutes | previous 120 seconds
  ..10-07T17:00: before 5pm | no later than 5pm | till five this afternoon | anytime before 5pm | 5pm at the latest
    | up to 5pm | 5pm or earlier
  10-07T17:00..: after 5pm | from 5pm on | 5pm onwards | sometime after 5pm | not before 5pm | 5pm or later
    | starting at 5pm | 5pm at the earliest
  PT1H30M: one hour thirty minutes | 1 hr and 30 mins
  @10-07T15:18: 3:18pm | 3:18p | at 3 18 | eighteen past three | 18 minutes after 3pm | three eighteen | 318pm
    | at three eighteen in the afternoon
  @10-07T15:20: twenty after 3pm | 20 past three | 3:20 in afternoon | twenty minutes past 3 in the afternoon
    | this afternoon at 3:20
  @10-07T23:45: a quarter to midnight | 11:45 at night | 15 minutes to midnight | fifteen to midnight
  @10-07T19:30: 7:30 this evening | half past seven tonight | tonight 7:30 | at 730 tonight | seven thirty p.m.
    | half 7 tonight | 7.30 in the evening
  @10-08T09:59: 9:59a tomorrow | one minute to ten tomorrow morning | a minute to 10am tomorrow
  @10-09T12:00: Friday noon | Friday at twelve | noon on Friday | Fri 12 pm | 12 noon this Friday
    | Friday the 9th at noon | at noon on the 9th | day after tomorrow at 12 | 12 in the afternoon on Friday
  @10-09T17:00: day after tomorrow 5pm | 5pm day after tomorrow | Friday at 5 in the evening | 5pm on October 9th 2026
    | Friday, Oct 9, 5 PM | on the 9th at 5pm | at 5 pm in two days
  @10-05T08:00: day before yesterday 8am | 8am the day before yesterday | last Monday at 8 am | Monday morning at eight
  @10-07T14:31: in a minute | in one min | in 60 secs | a minute from now | in 1m | in just a minute
  @10-08T14:30: in 24 hours | in a day | 24 hrs from now | a day from now | in 24h | after 24 hours
  @10-07T18:30: in 4 hours time | in exactly 4 hours | four hours from now | in approx 4 hrs | in like 4 hours
    | 4 hours later
  @10-07T17:15: in 2 and three quarter hours | in 2.75 hours | in 2 hours and 45 | in two hours forty five minutes
  @07-07T14:30: three months ago | 3 mo ago | a quarter ago
  10-14..10-15: Wednesday of next week | next Wednesday | Wed next week | a week from today | 7 days from today
    | today week | a week today | second Wednesday of October | next week's Wednesday
  10-21..10-22: Wednesday after next | two weeks from today | a fortnight today
  10-31..11-01: last day of the month | the last day in October | the final day of this month | Halloween 2026
    | this Halloween | the last Saturday of October | 31 10 2026 | 31/10 | Oct 31st | the 31st of October | 31.10.
    | 31st
  10-01..10-02: first day of the month | the first of the month | the first of October | October first
    | start of the month | the 1st | beginning of this month | first day of Q4 | the first Thursday of the quarter
  2027-03-03..2027-03-04: the third of March | march the third | 3 march | 3/3 | Mar 3rd | March 3 next year
    | 3rd March 2027 | 2027-3-3 | 3/3/27 | 03.03.2027 | 3-3-27 | March 3 in 2027
  1974-10-31..1974-11-01: 10/31/74 | 31 Oct 1974 | 31st Oct 74 | October 31st, 1974 | 31/Oct/74 | 10-31-74
  2027-02-01..2027-03-01: next February | Feb 2027 | 2/2027 | in February | february of next year | Feb '27
    | the second month of next year
  2028-03-01..2028-04-01: March after next | the March after next | March 2028 | March in two years
  2027-01-01..2027-04-01: next quarter | next qtr | first quarter of next year | Q1 next year | 1st qtr 2027
    | the first 3 months of 2027
  10-07T14:30..10-10T14:30: next 3 days | the next three days | in the next few days | coming 3 days
    | within three days | in less than 3 days
  08-08..08-13: Aug 8 - Aug 12 | August 8-12 | 8th - 12th August | from August 8th to the 12th | Aug 8 thru 12
    | 8 to 12 Aug | from the 8 to the 12 of August | between August 8 and August 12
  10-08T09:00..10-08T11:00: Thursday from 9a to 11a | tomorrow 9-11 am | tomorrow between nine and eleven
    | 9 till 11 tomorrow morning | Thursday 9am through 11am | from 9 - 11 on Thursday
    | tomorrow from 9 o'clock to 11 o'clock
  10-07T11:30..10-07T13:30: 11:30-1:30 | from 11:30 to 1:30pm | 11:30am - 1:30pm today
  10-07T16:00..10-07T16:30: for 30 minutes starting from 4pm | 4pm for thirty minutes | from 4pm for half an hour
    | at 4pm for 30 mins
  12-18..12-28: for 10 days from 18th Dec | from Dec 18 for ten days | 18th Dec for 10 days
    | 10 days starting December 18
  ..10-09: by tomorrow | until tomorrow | by the end of tomorrow | through Thursday | by EOD tomorrow | by tomorrow EOD
    | by tomorrow midnight
  @10-08T08:00: tomorrow 8am EDT | 8 am ET tomorrow | tomorrow at 12:00 GMT | tomorrow at 1pm BST
    | tomorrow at 2 PM CEST | Thursday 5:00 am PDT | 12:00 utc tomorrow
  10-07T18:00..10-07T21:00: tonight before 9
  10-07T09:00..10-07T12:00: this morning after 9
  10-07T04:00..10-07T09:00: early this morning
  10-05T18:00..10-06T06:00: the night before last
  10-06T18:00..10-07: late yesterday
  2025-10-07..2025-10-08: a year ago today | this day last year | the same day last year | today last year
  2025-10-06..2025-10-13: the same week last year
  2023-05-01..2023-06-01: 3 years ago in May
  10-09T14:30..10-10T14:30: in 2-3 days | in two or three days
  09-23T14:30..09-30T14:30: a week or two ago | 1 to 2 weeks ago
  11-28..11-30: the weekend after Thanksgiving
  12-19..12-21: the weekend before Christmas
  11-26..11-30: Thanksgiving weekend
  10-16..11-01: the second half of October
  1990-01-01..2000-01-01: the 1990s | the nineties | the '90s
  1997-01-01..2000-01-01: the late 1990s
  1969-06-01..1969-09-01: summer of 1969
  2027-12-25..2027-12-26: a year from Christmas
  04-10..04-11: Orthodox Good Friday 2026
  2024-05-05..2024-05-06: Orthodox Easter 2024
  2025-07-01..07-01: the 12 months to June 2026
  12-22..12-25: the 3 days before Christmas
  10-06..11-04: within 2 weeks of Oct 20 | 2 weeks either side of Oct 20
  10-08..10-10: Oct 8/9 | 8/9 October
  11-03..11-04: day 3 of next month
  10-12..10-17: next work week
  ..09-07T14:30: older than 30 days | more than 30 days ago
  @10-07T09:00: 0900 hours`;

it.each(table(SPOKEN))("%s is %s", (phrasing, value) => expect(show(readTime(phrasing, context)[0])).toBe(value));
