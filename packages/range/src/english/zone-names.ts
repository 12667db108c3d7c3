import type { SaidZone, ZoneMeaning } from "../readings/tree.js";

const PACIFIC = "America/Los_Angeles";
const MOUNTAIN = "America/Denver";
const CENTRAL = "America/Chicago";
const EASTERN = "America/New_York";

const at = (hours: number, usedIn?: string): ZoneMeaning =>
  usedIn ? { offsetSec: hours * 3600, usedIn } : { offsetSec: hours * 3600 };

const called = (longName: RegExp, meaning: ZoneMeaning): ZoneMeaning => ({ ...meaning, longName });

/** What each abbreviation can mean, the commonest first. */
export const ABBREVIATIONS: Readonly<Record<string, readonly ZoneMeaning[]>> = {
  utc: [at(0)],
  gmt: [at(0)],
  ut: [at(0)],
  z: [at(0)],
  zulu: [at(0)],
  pt: [{ zone: PACIFIC }],
  mt: [{ zone: MOUNTAIN }],
  ct: [{ zone: CENTRAL }],
  et: [{ zone: EASTERN }],
  pst: [at(-8, PACIFIC)],
  pdt: [at(-7, PACIFIC)],
  mst: [at(-7, MOUNTAIN)],
  mdt: [at(-6, MOUNTAIN)],
  cst: [called(/Central/, at(-6, CENTRAL)), called(/China|Taiwan|Taipei/, at(8)), called(/Cuba/, at(-5))],
  cdt: [at(-5, CENTRAL)],
  est: [at(-5, EASTERN)],
  edt: [at(-4, EASTERN)],
  akst: [at(-9)],
  akdt: [at(-8)],
  hst: [at(-10)],
  ast: [called(/Atlantic/, at(-4)), called(/Arabia/, at(3))],
  adt: [at(-3)],
  nst: [at(-3.5)],
  ndt: [at(-2.5)],
  brt: [at(-3)],
  art: [at(-3)],
  bst: [called(/British/, at(1)), called(/Bangladesh/, at(6))],
  ist: [called(/India/, at(5.5)), called(/Irish/, at(1)), called(/Israel/, at(2))],
  idt: [at(3)],
  wet: [at(0)],
  west: [at(1)],
  cet: [at(1, "Europe/Berlin")],
  cest: [at(2, "Europe/Berlin")],
  eet: [at(2, "Europe/Athens")],
  eest: [at(3, "Europe/Athens")],
  msk: [at(3)],
  wat: [at(1)],
  cat: [at(2)],
  sast: [at(2)],
  eat: [at(3)],
  gst: [at(4)],
  pkt: [at(5)],
  npt: [at(5.75)],
  ict: [at(7)],
  wib: [at(7)],
  sgt: [at(8)],
  hkt: [at(8)],
  pht: [at(8)],
  myt: [at(8)],
  awst: [at(8)],
  jst: [at(9)],
  kst: [at(9)],
  acst: [at(9.5)],
  acdt: [at(10.5)],
  aet: [{ zone: "Australia/Sydney" }],
  aest: [at(10)],
  aedt: [at(11)],
  nzt: [{ zone: "Pacific/Auckland" }],
  nzst: [at(12)],
  nzdt: [at(13)],
};

/** Abbreviations that are zones only in capitals, as they are also words. */
export const ALSO_WORDS: ReadonlySet<string> = new Set(["art", "cat", "eat", "west", "wet", "wat", "ut", "gst", "mt"]);

/** The zones that need no "time" after their name. */
export const US_REGIONS: Readonly<Record<string, string>> = {
  pacific: PACIFIC,
  mountain: MOUNTAIN,
  central: CENTRAL,
  eastern: EASTERN,
};

/** Places that no zone is named for, and zones' current names, which `Intl` lists under their old ones. */
const PLACES: Readonly<Record<string, string>> = {
  [PACIFIC]: "california,la,san francisco,sf,seattle,west coast",
  [CENTRAL]: "austin,dallas,houston",
  [EASTERN]: "atlanta,boston,east coast,miami,ny,nyc",
  "Europe/London": "british,uk",
  "Europe/Berlin": "central european,german,germany,munich",
  "Europe/Paris": "france,french",
  "Europe/Kyiv": "kyiv",
  "Asia/Kolkata": "bangalore,bengaluru,delhi,india,indian,kolkata,mumbai",
  "Asia/Kathmandu": "kathmandu,nepal",
  "Asia/Shanghai": "beijing,china",
  "Asia/Tokyo": "japan",
  "Asia/Seoul": "korea",
  "Asia/Jerusalem": "israel,tel aviv",
  "Pacific/Auckland": "new zealand,nz",
  "Pacific/Honolulu": "hawaii",
};

let zonesByPlace: Map<string, string> | undefined;

/** The zone of a city or a country, named in small letters. */
export function zoneOfPlace(place: string): SaidZone | undefined {
  zonesByPlace ??= new Map([
    ...Intl.supportedValuesOf("timeZone").map(
      (zone) =>
        [
          zone
            .slice(zone.lastIndexOf("/") + 1)
            .toLowerCase()
            .replaceAll("_", " "),
          zone,
        ] as const,
    ),
    ...Object.entries(PLACES).flatMap(([zone, names]) => names.split(",").map((name) => [name, zone] as const)),
  ]);
  const zone = zonesByPlace.get(place);
  return zone === undefined ? zone : { name: zone, meanings: [{ zone }] };
}
