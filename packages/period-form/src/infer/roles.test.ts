// Made-up schemas in the styles of real servers. The expected roles are model-labelled.
import { expect, test } from "vitest";
import { int, num, obj, str, tool } from "../../test/tools.js";
import { inferTimeArguments } from "./index.js";

const summary = (described) =>
  Object.entries(inferTimeArguments(described).arguments)
    .map(([name, { role, as }]) => `${name}=${role}${as[0] ? `:${as[0]}` : ""}`)
    .join(" ");

const listOf = (...choices: string[]) => str(undefined, { enum: choices });

// biome-ignore format: one tool on each line
const TIMES: [string, object, string][] = [
  ["search_flights", { departure_date: "Departure date (YYYY-MM-DD)", return_date: "Return date (YYYY-MM-DD), for round trips" }, "departure_date=start:date return_date=end:date"],
  ["one_way", { from: "Origin airport", to: "Destination airport", departureDate: "Date of departure, YYYY-MM-DD" }, "departureDate=point:date"],
  ["book_room", { arrival_date: "", departure_date: "", guests: int() }, "arrival_date=start departure_date=end"],
  ["stay", { checkin: "", checkout: "", nights: int() }, "checkin=start checkout=end nights=length:count"],
  ["rent_car", { pickup_datetime: "ISO 8601", dropoff_datetime: "ISO 8601" }, "pickup_datetime=start:datetime dropoff_datetime=end:datetime"],
  ["history", { oldest: "Only messages after this Unix timestamp", latest: "Only messages before this Unix timestamp" }, "oldest=start:epoch-s latest=end:epoch-s"],
  ["schedule_message", { post_at: int("Unix timestamp at which to post") }, "post_at=point:epoch-s"],
  ["web_search", { startPublishedDate: "Results published after this ISO date", endPublishedDate: "Results published before this ISO date" }, "startPublishedDate=start:datetime endPublishedDate=end:datetime"],
  ["videos: Search for videos", { publishedAfter: "Only videos published after this date (RFC 3339)" }, "publishedAfter=start:datetime"],
  ["pubmed", { mindate: "Start date (YYYY/MM/DD)", maxdate: "End date (YYYY/MM/DD)", datetype: listOf("pdat", "edat") }, "mindate=start:pattern maxdate=end:pattern"],
  ["arxiv", { date_from: "", date_to: "" }, "date_from=start date_to=end"],
  ["metrics", { from: num("Start of the queried time period, seconds since the Unix epoch"), to: num("End of the queried time period, seconds since the Unix epoch") }, "from=start:epoch-s to=end:epoch-s"],
  ["loki", { startRfc3339: "Optionally, the start time of the query", endRfc3339: "" }, "startRfc3339=start:datetime endRfc3339=end:datetime"],
  ["spans", { start_ns: int(), end_ns: int(), from_ms: int(), toMs: int("End time") }, "start_ns=start:epoch-ns end_ns=end:epoch-ns from_ms=start:epoch-ms toMs=end:epoch-ms"],
  ["traces", { startTimeUnixNano: "", minDuration: "Such as 100ms" }, "startTimeUnixNano=start:epoch-ns"],
  ["splunk", { earliest_time: str(undefined, { default: "-24h" }), latest_time: str(undefined, { default: "now" }) }, "earliest_time=start latest_time=end"],
  ["graphite", { from: "Start time, such as -1h or now-1d", until: "End time" }, "from=start until=end"],
  ["ohlcv", { since: num("Timestamp in ms to fetch data since"), timeframe: "Candle size (1m, 5m, 1h)", limit: int() }, "since=start:epoch-ms"],
  ["aggregates", { from_: "Start, YYYY-MM-DD or a millisecond timestamp", multiplier: int(), timespan: listOf("minute", "hour", "day") }, "from_=start:epoch-ms timespan=range"],
  ["create_task", { due_date: num("Due date as a Unix timestamp in milliseconds"), time_estimate: num("Time estimate in milliseconds") }, "due_date=point:epoch-ms time_estimate=length:count"],
  ["asana", { due_on: "Due date in YYYY-MM-DD format", completed_since: "Tasks completed since this time (ISO 8601)" }, "due_on=point:date completed_since=start:datetime"],
  ["card", { due: "Due date (ISO 8601 format)", dueComplete: { type: "boolean" }, deadline: "" }, "due=point:datetime deadline=point"],
  ["issue", { created_at: "ISO 8601", updatedAt: "", created_by: "", sort_by: listOf("created", "updated") }, "created_at=point:datetime updatedAt=point"],
  ["orders", { created_at_min: str(undefined, { format: "date-time" }), created_at_max: str(undefined, { format: "date-time" }), min_price: num() }, "created_at_min=start:datetime created_at_max=end:datetime"],
  ["charges", { created: obj({ gte: int("Unix timestamp"), lt: int("Unix timestamp") }), amount: obj({ gte: int(), lt: int() }) }, "/created/gte=start:epoch-s /created/lt=end:epoch-s"],
  ["report", { dateRange: obj({ start: "", end: "" }), priceRange: obj({ start: num(), end: num() }) }, "/dateRange/start=start /dateRange/end=end"],
  ["set_reminder", { when: "When to remind, in ISO 8601", text: "" }, "when=point:datetime"],
  ["remind", { remind_at: "", message: "What to say at that time" }, "remind_at=point"],
  ["alarm", { time: "24-hour time (HH:MM)", label: "" }, "time=point:clock"],
  ["table", { date: "MM/DD/YYYY", time: "e.g. 7:30 PM", party_size: int() }, "date=point:pattern time=point:clock"],
  ["chart", { birth_date: "%Y-%m-%d", birth_time: "%H:%M", tz_str: "" }, "birth_date=point:date birth_time=point:clock tz_str=zone"],
  ["person", { dob: str(undefined, { pattern: "^\\d{4}-\\d{2}-\\d{2}$" }), zip: str(undefined, { pattern: "^\\d{5}$" }) }, "dob=point:date"],
  ["quiet", { start: str(undefined, { pattern: "^([01]\\d|2[0-3]):[0-5]\\d$" }), end: "End time (HH:mm)" }, "start=start:clock end=end:clock"],
  ["meeting", { start_time: "yyyy-MM-dd'T'HH:mm:ss'Z'", duration: int("Minutes"), timezone: "" }, "start_time=start:datetime duration=length:count timezone=zone"],
  ["snooze", { id: "", minutes: int() }, "minutes=length:count"],
  ["sleep", { ms: num("Milliseconds to sleep") }, "ms=length:count"],
  ["browser_wait", { time: num("The time to wait in seconds") }, "time=length:count"],
  ["send_later", { delay_seconds: int() }, "delay_seconds=length:count"],
  ["worklog", { timeSpent: "Time spent, such as 1h or 30m", started: "When the work started, ISO 8601" }, "timeSpent=length:compact started=start:datetime"],
  ["find_slot", { durationMinutes: int(), duration: str(undefined, { format: "duration" }) }, "durationMinutes=length:count duration=length:iso"],
  ["list_upcoming", { days_ahead: int(), days_back: int() }, "days_ahead=lookahead:count days_back=lookback:count"],
  ["get_forecast", { hours: int(), days: int("Number of days") }, "hours=lookahead:count days=lookahead:count"],
  ["get_errors", { time_range: "Such as 1h, 24h or 7d", statsPeriod: "e.g. 14d" }, "time_range=lookback:compact statsPeriod=lookback:compact"],
  ["pod_logs", { sinceSeconds: int(), sinceTime: "RFC3339", tailLines: int() }, "sinceSeconds=lookback:count sinceTime=start:datetime"],
  ["container_logs", { since: "Show logs since a relative duration like 5s, 2m or 3h" }, "since=lookback:compact"],
  ["get_usage", { lookback_period: int("Days to look back"), n_days: int(), window_minutes: int() }, "lookback_period=lookback:count n_days=lookback:count window_minutes=lookback:count"],
  ["clean_up", { older_than_days: int(), max_age_hours: int() }, "older_than_days=lookback:count max_age_hours=lookback:count"],
  ["news", { timeRange: listOf("day", "week", "month"), hours_old: int("Only posts from the last N hours") }, "timeRange=range hours_old=lookback:count"],
  ["get_report", { month: "Month (YYYY-MM)", fiscal_year: int(), quarter: int() }, "month=month:pattern fiscal_year=year quarter=quarter"],
  ["rates", { as_of: "", effective_date: "DD.MM.YYYY", day: "e.g. 2024-05-17" }, "as_of=point effective_date=point:pattern day=point:date"],
  ["now", { timezone: "", from_tz: "", zone: "IANA name", availability_zone: "Such as us-east-1a" }, "timezone=zone from_tz=zone zone=zone"],
  ["diff", { date1: "First date, ISO format", date2: "Second date" }, "date1=point:datetime date2=point"],
  ["tickets", { date: "查询日期，格式为 yyyy-MM-dd", begin: "开始时间，毫秒时间戳" }, "date=point:date begin=start:epoch-ms"],
  ["cert", { not_before: "", valid_until: "", expires_at: "", valid_from: "" }, "not_before=end valid_until=end expires_at=point valid_from=start"],
  ["mail", { after: "Only mail after this date (YYYY/MM/DD)", before: "Same format", from: "Sender", to: "Recipient" }, "after=start:pattern before=end:pattern"],
  ["search_logs", { start: "", end: "", query: "" }, "start=start end=end"],
  ["list_invoices", { created_after: "", created_before: "", starting_after: "An invoice id" }, "created_after=start created_before=end"],
  ["get_prices: Daily prices. Dates are in YYYYMMDD format.", { start_date: "", end_date: "" }, "start_date=start:pattern end_date=end:pattern"],
  ["load: Loads rows.\n\n:param start: First day, as YYYY-MM-DD\n:param end: Last day\n:param at: Row index", { start: "", end: "", at: int() }, "start=start:date end=end:date"],
  ["load: Loads rows.\n- `when` (str, optional): Unix time in ms\nReturns:\n- date: YYYY-MM-DD", { when: "" }, "when=point:epoch-ms"],
  ["load: Loads rows. Args: first_date: As YYYYMMDD due_at (str): Unix time in ms", { first_date: "", due_at: "" }, "first_date=point:pattern due_at=point:epoch-ms"],
  ["job", { cron: "", run_at: "", interval_seconds: int() }, "cron=schedule run_at=point"],
  ["subscribe", { trial_end: int("Unix timestamp"), billing_cycle_anchor: int("A future timestamp, in seconds since the epoch") }, "trial_end=end:epoch-s billing_cycle_anchor=point:epoch-s"],
  ["statement", { periodStart: "", periodEnd: "", startDt: "", FROMDATE: "" }, "periodStart=start periodEnd=end startDt=start FROMDATE=start"],
  ["transit", { departure: "Departure time in ISO 8601", arrive_by: "" }, "departure=start:datetime arrive_by=end:datetime"],
  ["block_at", { timestamp: int("Unix timestamp in seconds"), closest: listOf("before", "after") }, "timestamp=point:epoch-s"],
  ["scores", { dates: { type: "array", items: str(), description: "Dates (YYYY-MM-DD)" } }, "/dates/*=point:date"],
  ["events", { start_date: "Start date in ISO format (YYYY-MM-DD)", end_date: "End date, default 2024-12-31 23:59" }, "start_date=start:date end_date=end:pattern"],
  ["get_stats", { period: "Time period: 7d, 30d or 12mo", date: "" }, "period=lookback:compact date=point"],
  ["tweets", { within_time: "Such as 2d or 3h", updatedafter: "", spent_on: "" }, "within_time=lookback:compact updatedafter=start spent_on=point"],
  ["slots", { start_utc: "", end_utc: "", working_hours_start: "HH:MM" }, "start_utc=start end_utc=end working_hours_start=start:clock"],
  ["swap", { deadline: int("In seconds from now"), lunar_datetime: "Such as 2000-5-5 12:00:00" }, "deadline=length:count lunar_datetime=point:pattern"],
  ["timeout_member", { duration: int("Timeout duration in minutes") }, "duration=length:count"],
  ["filings", { report_period_lte: "" }, "report_period_lte=end"],
  ["feed", { modified_since: "", lastUpdated: "Date of the last update", newer_than: "ISO date" }, "modified_since=start lastUpdated=point newer_than=start:datetime"],
];

test.each(TIMES)("%s has times", (heading, members, expected) => {
  expect(summary(tool(heading, members))).toBe(expected);
});

// biome-ignore format: one tool on each line
const DECOYS: [string, object][] = [
  ["convert", { from_currency: "", to_currency: "", from: "", to: "" }],
  ["send_email: Sends an email at once, logging the time", { from: "", to: "", subject: "" }],
  ["directions", { start: "Starting address", end: "Destination", mode: "" }],
  ["slice", { start: int(), end: int(), step: int() }],
  ["read_logs", { start_line: int(), end_line: int(), before: int("Lines of context before each match"), after: int("Lines after") }],
  ["get_logs: Event logs of a contract", { fromBlock: "Start block", toBlock: "End block", startblock: int() }],
  ["list_events", { after: "", before: "", first: int(), last: int() }],
  ["list_users", { since: int("Only users with an ID greater than this"), since_id: "", until_id: "", max_id: "" }],
  ["list_posts", { after: "Fullname of the post to list after", ending_before: "An object ID", starting_after: "" }],
  ["git_log", { from: "Starting commit", to: "Ending commit", since_commit: "", range: "Such as HEAD~3..HEAD" }],
  ["run", { timeout: int("Seconds"), timeout_ms: int(), timeoutSeconds: int(), max_wait_seconds: int(), retry_delay: int(), max_time: num() }],
  ["click", { delay: num("Time between mousedown and mouseup, in ms"), waitUntil: listOf("load", "networkidle"), wait_time: num("Seconds to wait for the page") }],
  ["scrape", { waitFor: num("Time in milliseconds to wait for dynamic content"), maxAge: num("Use a cached page younger than this, in ms") }],
  ["set_key", { ttl: int(), expire_seconds: int("Expiration time in seconds"), expiration: int("Expiration time in seconds"), expires_in: int() }],
  ["trim_video", { start_time: "Start time (HH:MM:SS)", end_time: num("End time in seconds") }],
  ["add_note: Adds a MIDI note to a clip", { start_time: num("Start position in beats"), pitch: int() }],
  ["reply", { thread_ts: "The timestamp of the parent message, like 1234567890.123456", timestamp: "The timestamp of the message to react to" }],
  ["rsi", { period: int("Number of periods"), time_period: int("Number of data points used to calculate each value"), interval: listOf("1min", "daily"), window: int() }],
  ["income_statement", { period: listOf("annual", "quarter"), limit: int() }],
  ["order", { time_in_force: listOf("day", "gtc"), timeInForce: "", stop_price: num(), stop: num() }],
  ["sheet", { range: "A1 range, such as A1:D10", start_cell: "", date_format: "Such as YYYY-MM-DD", dateTimeRenderOption: "" }],
  ["query", { sql: "Such as SELECT * FROM t WHERE d > '2024-01-01'", filter: "OData filter, e.g. created ge 2024-01-01", date_column: "", time_field: "" }],
  ["call_api", { api_version: str(undefined, { default: "2023-05-15" }), model: str(undefined, { default: "m-2024-08-06" }), country: "ISO 3166 code", language: "ISO code" }],
  ["recipes", { maxReadyTime: int("In minutes"), prep_time: int(), cook_time: "" }],
  ["dns", { zone: "The zone's name", zone_id: "", ttl: int() }],
  ["patient", { age: int("Age in years"), min_age: int(), years_of_experience: int() }],
  ["text", { length: int("Number of characters"), max_length: int(), start: int("Start offset"), last: int("Last N items") }],
  ["update", { update: "", candidate: "", validate: "", runtime: "", updated_text: "", end_user: "" }],
  ["genes", { start: int("Start position"), end: int("End position"), chromosome: "" }],
  ["drag", { startX: num(), endX: num(), from_x: num(), start_point: "", end_color: "" }],
  ["search", { sort: "Sort by date or relevance", order_by: listOf("date", "time"), include_timestamps: { type: "boolean" }, topic: "A subject, such as the date of a war" }],
  ["search_issues", { startAt: int(), start_at: int("Index of the first item"), execution_time: num() }],
  ["signatures", { until: "Search until this signature", before: "Search back from this signature", since: "A revision" }],
  ["insert", { after: "The ID of the block to insert after", before_text: "", insert_before: "" }],
];

test.each(DECOYS)("%s has none", (heading, members) => {
  expect(summary(tool(heading, members))).toBe("");
});
