// A suite answers `{targets, tables}`. These make its rows, and write them as Markdown.

/** Three significant digits. */
const figure = (value) => Number(value.toPrecision(3)).toLocaleString("en-US");

/** A result that should be `bound` or more. */
export const atLeast = (work, value, bound, unit) => ({
  cells: [work, `${figure(value)}${unit}`, `at least ${bound}${unit}`],
  isMet: value >= bound,
});

/** A result that should be `bound` or less. */
export const atMost = (work, value, bound, unit) => ({
  cells: [work, `${figure(value)}${unit}`, `at most ${bound}${unit}`],
  isMet: value <= bound,
});

/** The name and time of the quickest among these contenders. */
export function fastest(times, names = Object.keys(times).filter((name) => name !== "@time")) {
  return names.map((name) => [name, times[name]]).sort((a, b) => a[1] - b[1])[0];
}

/** A table with a row for each contender, from `{heading: {contender: value}}`. */
export function byContender(title, columns) {
  const names = [...new Set(Object.values(columns).flatMap(Object.keys))];
  const cellsOf = (name) => Object.values(columns).map((column) => (name in column ? figure(column[name]) : ""));
  return { title, rows: [["", ...Object.keys(columns)], ...names.map((name) => [name, ...cellsOf(name)])] };
}

function markdownTable([headings, ...rows]) {
  const line = (cells) => `| ${cells.join(" | ")} |`;
  return [line(headings), `|${"---|".repeat(headings.length)}`, ...rows.map(line)].join("\n");
}

/** Each result against its target. */
export function summaryOf(targets) {
  const rows = targets.map(({ cells, isMet }) => [...cells, isMet ? "yes" : "**no**"]);
  return markdownTable([["Work", "Measured", "Target", "Met"], ...rows]);
}

export const toMarkdown = (tables) =>
  tables.map(({ title, rows }) => `### ${title}\n\n${markdownTable(rows)}`).join("\n\n");
