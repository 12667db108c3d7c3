import { findZone } from "@time/zone";

/** If `TZ` names no IANA zone there is none, and a request that needs one is told to give `--zone`. */
export function machineZone(): string | undefined {
  // `Intl` would give an old name, such as Asia/Calcutta, for the one that the person set.
  return [process.env.TZ, Intl.DateTimeFormat().resolvedOptions().timeZone].find((name) => name && findZone(name));
}
