import { expect, it } from "vitest";
import { AuditSummary } from "../traces/summary.js";
import { reportPage } from "./report.js";
import { timeline } from "./timeline.js";
import { percent } from "./words.js";

const MARKUP = `</style><script>alert("&'")</script>`;
const day = (date: string) => ({ from: `${date}T00:00:00Z`, to: `${date}T12:00:00Z`, description: MARKUP });
const said = { ...day("2026-10-08"), text: MARKUP };

it("keeps text from traces as text, and loads nothing", () => {
  const context = { message: MARKUP, arguments: MARKUP };
  const finding = {
    said,
    sent: { ...day("2025-10-08"), arguments: {} },
    causes: [MARKUP],
    fix: { [MARKUP]: MARKUP },
    explanation: MARKUP,
    tool: MARKUP,
    model: MARKUP,
    file: MARKUP,
    context,
  };
  const summary = new AuditSummary();
  summary.add({
    verdict: "wrong",
    tool: MARKUP,
    model: MARKUP,
    now: said.from,
    findings: [finding],
    arguments: [],
  } as never);
  const page = reportPage({ summary, findings: [finding] });
  expect(page).toContain("1 of 1 checked call got the time wrong");
  expect(page).toContain("&#60;script&#62;");
  expect(page).not.toMatch(/<script|alert\("|https?:|src=|href=| style=/);
});

it.each<[object, RegExp]>([
  [day("2025-10-08"), /365 days early/],
  [{ at: "2026-10-08T13:00:00Z" }, /<circle class="wrong" cx="95.00%"/],
  [{ from: "2026-10-08T06:00:00Z", to: null }, /<rect class="wrong" x="50.00%" y="36" width="50.00%"/],
])("draws %j beside what was said", (sent, drawn) => {
  expect(timeline({ said, sent: { description: "", arguments: {}, ...sent } }).markup).toMatch(drawn);
});

it("rounds no share to none or all", () => {
  expect([0, 1, 2500, 99_999, 100_000].map((part) => percent(part, 100_000))).toEqual([
    "0%",
    "<0.1%",
    "2.5%",
    ">99.9%",
    "100%",
  ]);
});
