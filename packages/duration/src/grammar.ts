// A file with no imports, so that a bundler writes these values in where they are used.

/** The most characters in a duration. */
export const MAX_DURATION_CHARS = 100;

/** The parts in the only order that they may come in. Scanning moves forward through this text. */
export const DESIGNATORS = "YMWDHMS";

/** The index of the first part that follows `T`. */
export const HOURS = 4;
