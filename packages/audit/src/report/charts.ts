import { DAY_MS } from "../judge/calendar.js";
import { type Counts, noCounts, ranked, totalOf } from "../traces/summary.js";
import { type Html, html } from "./html.js";
import { formatCount } from "./words.js";

const MOST_BARS = 8;
const MOST_DAYS = 120;
const STACK = ["wrong", "right", "unchecked"] as const;

type Group = ReadonlyMap<string, Counts>;

const inWords = (counts: Counts): string =>
  STACK.map((verdict) => `${formatCount(counts[verdict])} ${verdict}`).join(", ");

/** Each verdict's start and size on a stack, in percent of `most`. */
function stacked(counts: Counts, most: number): { verdict: string; start: number; size: number }[] {
  let end = 0;
  return STACK.map((verdict) => {
    const size = (100 * counts[verdict]) / most;
    end += size;
    return { verdict, start: end - size, size };
  });
}

/** A bar for each of the names with the most mistakes. */
export function barChart(title: string, group: Group): Html | undefined {
  if (group.size === 0) return undefined;
  const rows = ranked(group).slice(0, MOST_BARS);
  const most = Math.max(...rows.map(([, counts]) => totalOf(counts)));
  const bar = (counts: Counts) =>
    stacked(counts, most).map(
      ({ verdict, start, size }) =>
        html`<rect class="${verdict}" x="${start.toFixed(2)}%" width="${size.toFixed(2)}%" height="10"/>`,
    );
  const figure = (counts: Counts) => {
    const [wrong, total] = [counts.wrong, totalOf(counts)];
    return wrong === total || counts.unchecked === total
      ? formatCount(total)
      : `${formatCount(wrong)} of ${formatCount(total)}`;
  };
  return html`<section class="card"><h2>${title}</h2><table class="bars">
    ${rows.map(([name, counts]) => html`<tr title="${inWords(counts)}"><th scope="row">${name}</th><td><svg width="100%" height="10" role="img" aria-label="${inWords(counts)}">${bar(counts)}</svg></td><td>${figure(counts)}</td></tr>`)}
  </table>${group.size > rows.length && html`<p class="quiet">and ${formatCount(group.size - rows.length)} more</p>`}</section>`;
}

/** A column for each day from the first to the last or, past 120 days, for each run of days. */
export function dayChart(title: string, group: Group): Html | undefined {
  const days = [...group]
    .flatMap(([date, counts]) => (Number.isNaN(Date.parse(date)) ? [] : { date, counts }))
    .sort((a, b) => (a.date < b.date ? -1 : 1));
  const [first, last] = [days[0]?.date, days.at(-1)?.date];
  if (!first || !last) return undefined;
  const dayOf = (date: string) => (Date.parse(date) - Date.parse(first)) / DAY_MS;
  const step = Math.ceil((dayOf(last) + 1) / MOST_DAYS);
  const columns = new Map<number, { date: string; counts: Counts }>();
  for (const { date, counts } of days) {
    const index = Math.floor(dayOf(date) / step);
    const column = columns.get(index) ?? { date, counts: noCounts() };
    for (const verdict of STACK) column.counts[verdict] += counts[verdict];
    columns.set(index, column);
  }
  const most = Math.max(...[...columns.values()].map(({ counts }) => totalOf(counts)));
  const slot = 100 / (Math.floor(dayOf(last) / step) + 1);
  const width = Math.min(slot * 0.75, 12);
  const drawn = [...columns].map(([index, { date, counts }]) => {
    const x = (index * slot + (slot - width) / 2).toFixed(2);
    const parts = stacked(counts, most).map(
      ({ verdict, start, size }) =>
        html`<rect class="${verdict}" x="${x}%" y="${(100 - start - size).toFixed(2)}%" width="${width.toFixed(2)}%" height="${size.toFixed(2)}%"/>`,
    );
    return html`<g><title>${date}: ${inWords(counts)}</title>${parts}</g>`;
  });
  return html`<section class="card"><h2>${title}</h2>
    <svg class="days" width="100%" height="96" role="img" aria-label="Calls from ${first} to ${last}">${drawn}</svg>
    <p class="axis quiet"><span>${first}</span><span>up to ${formatCount(most)} ${step === 1 ? "a day" : `in ${step} days`}</span><span>${last}</span></p>
  </section>`;
}
