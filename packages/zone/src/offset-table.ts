// `Intl` has no list of a zone's transitions, so a table asks it for offsets near the instants that are looked up,
// and keeps the answers. Time is cut into cells of about six days. No zone in ICU's data changes twice in so short a
// time (the closest pairs are a week less an hour apart, as in Recife, 2000), so a cell whose two ends agree holds no
// change.
export const CELL_SEC = 524_288;
const CELLS_PER_PAGE = 512;
const PAGE_SEC = CELL_SEC * CELLS_PER_PAGE;

// A page, of about eight years, holds two numbers for each cell: the offset at its start, and how far into it the offset
// changes. One more closes the last cell.
const PAGE_LENGTH = CELLS_PER_PAGE * 2 + 1;
const NOT_PROBED = 0x7fff_ffff;

// About 10 MB for all zones together. When that is used up, every table starts again.
const MAX_PAGES = 2048;
const tablesWithPages = /* @__PURE__ */ new Set<Map<number, Int32Array>>();
let pageCount = 0;

const LONG_OFFSET = /GMT([+−-])(\d\d):(\d\d)(?::(\d\d))?/;

// All zones together write only a few hundred texts, and looking one up is quicker than reading it.
const offsetsByText = /* @__PURE__ */ new Map<string, number>();

function readOffset(text: string): number {
  const [, sign, hours = 0, minutes = 0, seconds = 0] = LONG_OFFSET.exec(text) ?? [];
  const sizeSec = Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds);
  const offsetSec = sign === "+" ? sizeSec : 0 - sizeSec;
  offsetsByText.set(text, offsetSec);
  return offsetSec;
}

/** A zone's offsets, probed lazily. */
export class OffsetTable {
  private readonly format: (epochMs: number) => string;
  private readonly pages = new Map<number, Int32Array>();
  // Look-ups come in runs that are close in time, and this spares most of them the map.
  private lastPage: Int32Array | undefined;
  private lastPageNumber = 0;

  /** Throws a `RangeError` for a zone that the runtime does not know. */
  constructor(timeZone: string) {
    // Some field must be asked for beside the offset, and the narrow weekday is the cheapest.
    this.format = new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset", weekday: "narrow" }).format;
  }

  offsetAt(epochSec: number): number {
    const pageNumber = Math.floor(epochSec / PAGE_SEC);
    if (this.lastPage === undefined || pageNumber !== this.lastPageNumber) {
      this.lastPage = this.pages.get(pageNumber) ?? this.addPage(pageNumber);
      this.lastPageNumber = pageNumber;
    }
    const page = this.lastPage;
    const secOfPage = (epochSec - pageNumber * PAGE_SEC) | 0;
    const secOfCell = secOfPage % CELL_SEC;
    const slot = ((secOfPage / CELL_SEC) | 0) * 2;
    if (page[slot + 1] === NOT_PROBED) this.fillCell(page, slot, epochSec - secOfCell);
    return page[secOfCell < (page[slot + 1] as number) ? slot : slot + 2] as number;
  }

  private addPage(pageNumber: number): Int32Array {
    if (++pageCount > MAX_PAGES) {
      for (const pages of tablesWithPages) pages.clear();
      tablesWithPages.clear();
      pageCount = 1;
    }
    const page = new Int32Array(PAGE_LENGTH).fill(NOT_PROBED);
    tablesWithPages.add(this.pages.set(pageNumber, page));
    return page;
  }

  private fillCell(page: Int32Array, slot: number, startSec: number): void {
    const endSec = startSec + CELL_SEC;
    if (page[slot] === NOT_PROBED) page[slot] = this.probe(startSec);
    if (page[slot + 2] === NOT_PROBED) page[slot + 2] = this.probe(endSec);
    const changeSec = page[slot] === page[slot + 2] ? endSec : findChange(startSec, endSec, (sec) => this.probe(sec));
    page[slot + 1] = changeSec - startSec;
  }

  private probe(epochSec: number): number {
    // A `Date` reaches only so far, and no zone's rules differ out there.
    const epochMs = Math.max(-8.64e15, Math.min(8.64e15, epochSec * 1000));
    const text = this.format(epochMs);
    return offsetsByText.get(text) ?? readOffset(text);
  }
}

/** The first second after `fromSec` with another offset, given that there is just one change up to `toSec`. */
export function findChange(fromSec: number, toSec: number, offsetAt: (epochSec: number) => number): number {
  const offsetBefore = offsetAt(fromSec);
  let before = fromSec;
  let after = toSec;
  while (after - before > 1) {
    // Nearly every change is on the hour, so hours are tried first, and then the second before the one that is left.
    const half = Math.floor((before + after) / 2);
    const hour = Math.round(half / 3600) * 3600;
    const middle = hour > before && hour < after ? hour : after % 3600 === 0 ? after - 1 : half;
    if (offsetAt(middle) === offsetBefore) before = middle;
    else after = middle;
  }
  return after;
}
