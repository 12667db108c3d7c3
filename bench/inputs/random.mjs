const INPUT_COUNT = 10_000;

/** A seeded xorshift generator, so that every run has the same inputs. */
export function createRandom(seed) {
  let state = seed;
  function int(min, max) {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return min + Math.floor(((state >>> 0) / 2 ** 32) * (max - min + 1));
  }
  return { int, pick: (choices) => choices[int(0, choices.length - 1)], oneIn: (count) => int(1, count) === 1 };
}

/** `INPUT_COUNT` values, made by a function that answers `undefined` to try again. */
export function generate(make) {
  const values = [];
  while (values.length < INPUT_COUNT) {
    const value = make(values.length);
    if (value !== undefined) values.push(value);
  }
  return values;
}

/** The value as it would come from a file or a request: parsed, with flat strings. */
export const asParsed = (value) => JSON.parse(JSON.stringify(value));
