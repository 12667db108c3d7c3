import { expect, it } from "vitest";
import { context, show, table } from "../../../test/tables.js";
import { findTimes } from "../index.js";

// The sentences and their values are model-labelled.
const WITH_A_TIME = `
  11-10..11-11: ETA 11/10 | Deadline—November 10—is firm | reschedule to 11/10
  @10-07T13:42: first error 17:42Z | alerts began ~13:42
  2025-10-01..01-01: fourth-quarter 2025 profit
  10-17..10-19: See you the weekend after next
  10-08..10-09: I'll be out tomorrow, back after that. | Can we move it to Thursday Oct. 8?
    | The invoice is dated 08-Oct-26. | Set for Thurs 10/8, thanks | I'll go back 8th of Oct, 2026 | due 2026 / 10 / 08
    | I'll leave on Oct/8/2026 | meeting on 10.08.2026 | I return the 8th | see you Thursday, the 8th
    | shipped 2026-Oct-08 | I'll go back Thursday 8 | return on October the 8th, 2026 | back 8 / 10 / 2026
    | it is on Oct. 8 , 2026 | I'll go back the day after
  @10-08T15:00: Let's meet tomorrow, 3pm. | Tomorrow @3pm works | How about 3 PM on Thursday, Oct 8?
    | Call at 15:00 on 8 October | book Thu 10/8 3p | 2026-10-08 15:00:00 ERROR db down
    | 08/Oct/2026:15:00:00 -0400 GET / | Oct  8 15:00:00 host sshd | Set 3 o'clock tomorrow afternoon
    | tomorrow afternoon, around 3 | Dinner tomorrow (Thursday) at 3pm | meet Thursday - 3pm
    | do it on the 8th at 3 in the afternoon | October 8, 2026, 3:00 p.m. in the hall | 3pm ET / 12pm PT tomorrow
    | I'll go back tomorrow afternoon 3 | Thursday, 10/8, at 3:00 PM | 10/8 15h | Thu Oct 08 2026 15:00:00 GMT-0400
  10-08T14:00..10-08T16:00: Block tomorrow 2-4pm | free between 2pm and 4pm on Thursday? | window: Oct 8, 14:00–16:00
    | Thursday 2 to 4 in the afternoon | from 2 pm to 4 pm, Oct 8 | tomorrow afternoon between 2 and 4
    | 2026-10-08 14:00 to 16:00 | 2pm tomorrow to 4pm | Oct 8 2pm - Oct 8 4pm | tomorrow from 2 for 2 hours
    | 14:00~16:00 tomorrow | out from two to four pm tomorrow
  09-01..10-01: revenue for last month | sales in Sept | September's numbers | the previous calendar month
    | report for 2026-09 | churn in Sep '26 | the prior month | September, 2026 | in 09/2026
    | during the month of September | September this year | this year's September | 2026 September | sales of 2026/9
    | the 9th month of this year
  07-01..10-01: bookings in Q3 | 3Q results | last qtr | Q3 of 2026 | this year's third quarter
    | July through September | Jul-Sep 2026 | the last 3 full months | from July to Sept. this year
    | between July and September 2026
  01-01..10-07T14:30: YTD revenue | since Jan 1 | from the beginning of this year until now | year-to-date sales
    | 2026 to date
  2025-01-01..01-01: sales in 2025 | the year 2025 | CY2025 | CY25 | all of 2025 | last calendar year | full year 2025
    | the year before this one | throughout 2025
  01-01..07-01: H1 | the first half of 2026 | first half of the year | 1H26 | the first six months of this year
    | the first two quarters of 2026 | Q1-Q2 2026 | H1 2026 | Jan to June
  2020-01-01..2024-01-01: 2020-2023 | from 2020 to 2023 | 2020–23 | between 2020 and 2023 | 2020 thru 2023
    | the years 2020 to 2023
  09-30T14:30..10-07T14:30: errors in the last 7 days | over the last seven days | trailing 7 days | last 7d
    | the most recent 7 days | the preceding seven days | the past 168 hours | recent 7 days | the last 1 week
    | since a week ago | 7 previous days
  10-07T09:15..10-07T14:30: down since 9:15 | since 09:15 this morning | since about 9:15am | from 9:15am until now
    | since 13:15 UTC
  @10-07T14:10: it started 20 min ago | ~20m ago | about twenty minutes ago | roughly 20 mins back
  ..07-01: orders before July | prior to July 2026 | earlier than July 1 | up to the end of June | through June
    | on or before June 30 | until end of Q2 | pre-July
  07-01..: orders after June | from July onward | on or after July 1 | starting July 2026 | as of July 1
    | beginning in July | later than June 30 | July 1 and later | effective July 1
  10-12..10-19: I'm out next week | the week of 10/12 | the week beginning October 12 | w/o Oct 12
    | the week ending Oct 18 | the upcoming week | week 42 of this year | 2026-W42 | the next calendar week | Week #42
  10-12..10-17: out Mon-Fri next week | Oct 12th – 16th | 12–16 Oct 2026 | next Monday through Friday
    | from Monday the 12th to Friday the 16th | 10/12 thru 10/16 | next work week | next working week
    | between the 12th and the 16th of this month | 12.10.2026 - 16.10.2026
  @10-21T14:30: remind me in 2 weeks | two weeks later | 2 weeks from now | in a fortnight | in 14 days' time
    | after two weeks
  10-15..10-16: I'll go back on the 15 | I'll be back Thursday the fifteenth
    | Please reply before the meeting on Oct 15. | the deadline is 15/10 | It's due 10/15. | I'll leave 15th
    | We ship the fifteenth of October, twenty twenty six | back on Thu., Oct. 15 | back Thursday,October 15th
    | on 15 . 10 . 2026 | flight on 15OCT | What happened Oct-15? | I'm free next week Thursday
    | free Thursday of the next week | Reserve for 10/15 please | date: 15-10-2026 | I'll go back 15 Oct,2026
    | go back October 15 2026 . | I'll go back 8 days from now | 10/15 works for me | Is 10/15 ok?
    | the Thursday next week | I'll go back the 15 of Oct
  @10-08T19:30: Dinner tomorrow night at 7:30 | I'll go back 7:30pm tmr | tomorrow evening 7.30 works
    | set an alarm for 7:30 tomorrow evening | come at half past seven tomorrow evening
    | I'll go back Oct. 8 at seven thirty pm | meet 8 Oct 2026 19:30hrs | I'll go back tomorrow at 7 : 30 pm
    | tomorrow night around 7:30 please | see you 10/08/2026 7:30:00 PM | Thursday night, 7:30
    | Oct 8th, 7:30 in the evening
  @10-08T07:00: wake me up at 7 tomorrow | set an alarm for 7 tomorrow morning | Set an alarm for tomorrow at seven
    | tomorrow, early morning at 7 | I'll go back 7 o'clock tomorrow morning | remind me 7am Thursday
    | I'll go back tomorrow morning at 7 a.m.
  10-08T15:00..10-08T17:00: I'll be out 3 to 5 pm tomorrow | I'll be out tomorrow from three to five in the afternoon
    | out from 3pm to 5 on Oct 8 | out between 15:00 and 17:00 10/8/2026 | Thursday afternoon 3-5 | tomorrow: 3pm-5pm
    | Oct 8 (Thu) 3:00 PM – 5:00 PM | for 2 hours tomorrow at 3pm | 3pm - 5pm, Thursday 8th October
    | from tomorrow 3pm till 5pm
  11-04..11-23: I'll be out from 4 to 22 November | out 4-22 next month | out between 4 and 22 next month
    | out from November 4 until 22, 2026 | out from 11/4 to 11/22/2026 | out Nov. 4th - Nov. 22nd | out Nov 4 ~ Nov 22
    | from the 4th of next month to the 22nd | out 2026-11-04 - 2026-11-22 | out 4 Nov - 22 Nov 2026
    | from Wednesday Nov 4 to Sunday Nov 22
  2025-04-01..2025-07-01: sales in Q2 2025 | sales in the 2nd quarter last year | in 2025's second quarter
    | 2025-Q2 numbers | from April to June last year | for April-June 2025 | last year Q2 | in the second quarter, 2025
    | 2025 April to June | 4/2025 - 6/2025
  2015-01-01..2016-01-01: show me sales for 2015 | sales in the year of 2015 | 2015 sales by region
    | What were 2015 revenues | cars made in 2015 | in the year two thousand fifteen | compare 2015 with others
    | the 2015 budget | year 2015 totals
  10-07T14:30..2027-01-01: for the remainder of the year | the rest of this year | the rest of 2026
    | from now to the end of the year | between now and year end | from now until the end of 2026
  09-28..10-05: what about the last week | during the previous week | the week before this one | in the week of Sep 28
    | the week of the 28th of September | last week's numbers | 1 week ago | a week earlier
  12-25..12-26: When is Christmas? | Christmas is close | closed on Christmas | See you at Christmas
    | I'll go back Christmas | on Christmas Day we rest
  @10-07T14:35: back in five minutes | I'll go back 5 minutes later | give it 5 minutes from now | in 5 mins time`;

const WITH_NONE = `
  May I ask a question? | It may rain. | May the best team win. | Theresa May resigned.
  April Ludgate is the assistant. | Ask April about it. | August Wilson wrote plays. | An august institution.
  March on, soldiers. | The long march ended. | June and Bob are married. | Email Jan about the invoice. | Jan said no.
  Don't mar the surface. | Use dec instead of hex. | The sep argument is a comma. | He sat on the fence.
  They wed in secret. | Sun Microsystems made Java. | The SAT is hard. | C'mon, mon ami. | I read USA Today.
  The Sunday Times reported it. | Try monday.com for tasks. | Wait a second opinion is needed.
  The second item is broken. | He came second. | I second that. | Take the minutes of the meeting.
  The minute hand is bent. | Insert a quarter. | The French Quarter is lively. | Half of them left.
  The second half of the book drags. | A spring is broken. | Use Spring Boot. | Don't fall. | Prices fall fast.
  Summer is my niece. | Winter tires are sold here. | Good morning, team! | Good night. | Good evening everyone.
  Day one was rough. | Now, let's see. | Now that you mention it, no. | It's a night and day difference.
  The Morning Star is a paper. | Set width to 1920. | The resolution is 1920x1080. | It has 2048 bytes.
  We sold 2000 units. | Error 1999 occurred. | Room 2015 is free. | Flight UA 1984 is late. | PIN is 2021.
  I paid 2020 dollars. | It costs €2019. | About 2000 people came. | RFC 2119 defines it. | ISO 8601 is a standard.
  CVE-2024-3094 is bad. | See ticket ABC-2024. | Python 3.12 is out. | Node 20.11.1 works. | Use v2.10. | Pi is 3.14.
  See section 4.2.1. | See figure 3.10. | Read John 3:16. | The ratio is 1:10. | Scale 1:50 is fine.
  The odds are 5:1. | Mix at 3:2. | The score was 21-14. | They lost 2-0. | Ages 5-12 welcome.
  Pages 10-12 are missing. | Rate it from 1 to 10. | Pick between 3 and 5 options. | It takes 2 to 3 people.
  Count from one to ten. | I rate it 9/10. | We are open 24/7. | It's 50/50. | Add 3/4 inch. | Step 1/3 complete.
  Tests: 10/12 passed. | Blood pressure 120/80. | The subnet is 10.1.0.0/16. | Bind to 127.0.0.1:8080.
  Look at main.ts:12:30. | Line 10:15 has an error. | The MAC is 00:11:22:33:44:55. | Call +1 415 555 2011. | Dial 911.
  ZIP 10019. | He lives at 12 Main Street. | Meet at 5 Elm Road. | We are at 10 percent. | Sold at 5 dollars each.
  Look at 3 examples. | Priced at 9.99. | Water boils at 100. | He retired at 65. | The index begins at 0.
  Increase by 5. | Divide by 2. | It went up by 10%. | After 3 attempts it locks. | Before 2 users join, wait.
  We raised 5m in funding. | It has 10m users. | Run the 100m. | A 3d model. | Print in 2D. | A 5s iPhone.
  The 60W bulb. | Seat 12A is mine. | Apartment 4a. | Gate 7A. | Export at 720p. | It costs 50p. | Ask the PM.
  I am 5 feet tall. | The 3 PMs disagreed. | H1 tags matter for SEO. | Use an h2 heading. | The Audi Q5 is a car.
  Cell Q3 is empty. | The W2 form arrived. | H2O is water. | She finished 3rd. | The 1st prize is a car.
  On the 5th floor. | On the 3rd try it worked. | He lives on 5th Avenue. | The 2nd edition is better.
  Henry the 8th had wives. | On the first page. | The first is better than the second.
  On the other hand, the third works. | The last one is mine. | Next, click save. | At last! | The past is gone.
  The end is near. | The current is strong. | Here is a present. | Time flies. | Daily standup notes.
  The weekly report is attached. | It's a day job. | Rush hour is bad. | Happy hour is fun. | He is 30 years old.
  A 5-year-old child. | It goes 60 miles an hour. | It costs $5 a month. | Twice a day is enough.
  100 requests per second. | One day you'll see. | Call it a day. | At the end of the day, it's your call.
  Back in the day we coded in C. | The soup of the day is leek. | Employee of the month is Ana.
  Easter eggs are hidden in the game. | Christmas trees are pricey. | Easter Island is remote.
  Eve sent a message to Bob. | Dawn approved the PR. | Use date.now() for it. | Call today() in the sheet.
  Set max_days=30. | The min is 3 and the max is 9. | See sec 5. | HR approved it. | Ms Smith called.
  Windows 2000 is old. | Office 2019 is installed. | SQL Server 2016 crashed. | I read 1984 twice.
  Blade Runner 2049 is long. | Commit 20240a1 broke it. | ID 20261008 is missing. | Serial 12-05-88 is recalled.
  SKU 10-12-2020-X. | The file is report_2024_03.csv. | Visit example.com/2024/03/01/post.
  The temp is 20 to 25 degrees. | Between 1000 and 2000 rows. | From 1900 to 2100 calories. | Take 2 or 3.
  One of two. | Five to one odds. | Ten to twenty people. | It's a quarter to the left. | Chapter 11 applies.
  Catch-22 again. | 7-Eleven is open. | Size 10.5 fits. | Latitude 40.7 N. | He is 6'2". | Top 10 in 5 categories.
  We have 12 in stock. | I'm on 3 projects. | On 2 occasions it failed. | You may 2x the dose. | The 20s are sold out.
  She is in her 30s. | Lots of 500s in the log. | We saw 404s. | The second-hand shop. | A last-minute change.
  The week view is broken. | Group by month. | Sort by day. | The year column is null. | Pick a date and hour.
  Tomorrowland is a festival. | Black Sabbath played. | The Weeknd sang. | Breakfast included. | Season 2 was better.
  The fix may be in the next build. | March is my surname. | We need 2 more seats by 4 people.
  Delete the first 3 of 10 rows. | Rotate by 90. | Open issue 2027 in the tracker. | Set the timeout to 3000.
  Use 1/4 of the cores. | It scales from 2 to 8. | Model X 2020 is recalled. | The answer is 12.5.
  Use gpt-4 or claude-3-5. | Kernel 5.15 is old. | Ubuntu 22.04 works. | Ubuntu 24.10 is out.
  Since 2.0 the API changed. | Added in 3.11. | Removed in 1.5.2. | Before 4.1 it was slow. | He ran a half marathon.
  Take the last exit. | It's second nature. | Spring for the upgrade. | The fall of Rome. | In the fall of the empire.
  She is a morning person. | Night mode is on. | At night mode's default it is dark. | The day shift lead is Ana.
  A week is a unit. | Enter hours and minutes. | The hour is late. | Weekend warriors unite. | I now see the problem.
  Sun exposure is bad. | I sat 3 exams. | We wed 2 ideas. | It is 2 by 4. | A 3 to 1 margin. | Go from 0 to 60.
  The vote was 5 to 4. | It has 4 A batteries. | I am 1 of 3. | Plan 9 from outer space. | Route 66 at 55 mph.
  At 30,000 feet it's cold. | At 5% interest. | At 2x speed. | At 10 cents a share. | At 1 point I gave up.
  At one point he left. | At two companies I led QA. | Around 5 people left. | About 10 of them.
  It weighs around 12.5 kg. | I bought an ATM. | What an epiphany. | Be my valentine. | The Easter bunny is fake.
  A Halloween costume. | A Thanksgiving turkey recipe. | Place 2 ad units. | Run 1 ad. | The '12' key is stuck.
  Dawn is breaking the build. | Holy cow. | Good to know. | Pre-order it. | Post-mortem attached.
  Take the nearest exit. | ETA unknown. | H2 database is embedded. | My Q is about the API. | P1 bug filed.
  Give it 1 star. | The 2nd of the three is best. | May and June are sisters. | Thanks, April! | Hi June, | Dear May,
  August said hello. | The 12th man. | Top of the morning to you. | 12/12 checks passed. | Part 3/4 is here.
  Only 1/3 of users. | Page 1 of 12.`;

it.each(table(WITH_A_TIME))("%s holds %s", (sentence, value) => {
  expect(findTimes(sentence, context).flatMap(({ readings }) => readings.map(show))).toContain(value);
});

it.each(WITH_NONE.trim().split(/ \| |\n +/))("%s holds no time", (sentence) => {
  expect(findTimes(sentence, context)).toEqual([]);
});
