/** The report's style sheet. Every rule is under `.audit`, so it can share a page. */
export const REPORT_STYLES: string = `
.audit {
  --card: #fff; --line: #e0e3e9; --text: #181c25; --muted: #586173;
  --said: #2f54d4; --right: #1f8a50; --wrong: #c92a3a; --unchecked: #b4bac6;
  display: grid; gap: 16px; color: var(--text); font: 15px/1.5 Inter, system-ui, sans-serif; overflow-wrap: anywhere;
}
@media (prefers-color-scheme: dark) {
  .audit {
    --card: #171b22; --line: #2a303b; --text: #e7eaf0; --muted: #a0a9b9;
    --said: #8aa6ff; --right: #5fd08f; --wrong: #ff8b8f; --unchecked: #566073;
  }
}
.audit * { box-sizing: border-box; margin: 0; min-width: 0; }
.audit h1 { font-size: 28px; line-height: 1.2; letter-spacing: -0.02em; }
.audit h2 { font-size: 15px; margin-bottom: 8px; }
.audit h3 { font-size: 16px; }
.audit code { font: 13px/1.55 ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace; }
.audit svg { display: block; overflow: visible; }
.audit .quiet { color: var(--muted); font-size: 13px; }
.audit .card { background: var(--card); border: 1px solid var(--line); border-radius: 10px; padding: 14px 16px; break-inside: avoid; }
.audit .advice { border-left: 4px solid var(--said); }
.audit .rates, .audit .charts { display: grid; gap: 16px; }
.audit .rates { grid-template-columns: repeat(auto-fit, minmax(140px, 1fr)); }
.audit .charts { grid-template-columns: repeat(auto-fit, minmax(min(360px, 100%), 1fr)); }
.audit .rates b { display: block; font-size: 26px; line-height: 1.2; }
.audit .key::before { content: ""; display: inline-block; width: 9px; height: 9px; margin-right: 6px; border-radius: 2px; background: var(--tone); }
.audit .said { --tone: var(--said); }
.audit .right { --tone: var(--right); }
.audit .wrong { --tone: var(--wrong); }
.audit .unchecked { --tone: var(--unchecked); }
.audit rect, .audit circle { fill: var(--tone); }
.audit .bars { width: 100%; table-layout: fixed; border-collapse: collapse; font-size: 13px; }
.audit .bars th { width: 40%; padding: 2px 8px 2px 0; font-weight: 400; text-align: left; }
.audit .bars td:last-child { width: 22%; text-align: right; color: var(--muted); font-variant-numeric: tabular-nums; }
.audit .days { border-bottom: 1px solid var(--line); }
.audit .axis, .audit .finding header { display: flex; flex-wrap: wrap; gap: 4px 10px; align-items: baseline; justify-content: space-between; }
.audit .finding { display: grid; gap: 6px; }
.audit .finding header .quiet { margin-left: auto; }
.audit .cause { padding: 0 8px; border: 1px solid var(--wrong); border-radius: 99px; color: var(--wrong); font-size: 12px; }
.audit .finding dl { display: grid; grid-template-columns: 64px 1fr; gap: 4px 8px; align-items: baseline; }
.audit .finding dt { color: var(--muted); font-size: 13px; }
.audit .timeline { margin: 4px 0; }
.audit .timeline line { stroke: var(--line); }
.audit .timeline .gap { stroke: var(--muted); stroke-dasharray: 3 4; }
.audit .timeline text { fill: var(--muted); stroke: var(--card); stroke-width: 8px; stroke-linejoin: round; paint-order: stroke; font-size: 12px; }
`;
