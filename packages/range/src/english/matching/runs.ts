import { type Run, STAMP, type Token } from "../tokens.js";
import { knownIdOf, NOTHING_AHEAD, withNeedsOf } from "./pruning.js";

// People name times in few ways, so the words that a rule can see mostly recur, and what the grammar made of them is
// kept. Runs are stored from their last word back, where each token finds its own by one look-up.

/** The most words of a place's name that the grammar passes over without knowing them, up to the word "time". */
export const MOST_UNKNOWN_WORDS = 5;

/** About 10 MB. Past this, all are forgotten at once. */
const MOST_RUNS = 20_000;

const newRun = (ahead: Run["ahead"], isKept: boolean): Run => ({
  ahead,
  longer: isKept ? undefined : null,
  matches: undefined,
});

const UNKNOWN_WORD = newRun(NOTHING_AHEAD, false);
let endOfText = newRun(NOTHING_AHEAD, true);
let runsKept = 0;

export function forgetRuns(): void {
  endOfText = newRun(NOTHING_AHEAD, true);
  runsKept = 0;
}

function runOf(token: Token, rest: Run): Run {
  // A timestamp seldom comes twice.
  if (rest.longer === null || token.key === STAMP) return newRun(withNeedsOf(token.id, rest.ahead), false);
  const name = token.isGlued ? `\0${token.text}` : token.text;
  let run = rest.longer?.get(name);
  if (run === undefined) {
    run = newRun(withNeedsOf(token.id, rest.ahead), ++runsKept < MOST_RUNS);
    rest.longer ??= new Map();
    if (run.longer !== null) rest.longer.set(name, run);
  }
  return run;
}

/** Gives each token its key's number and its run. */
export function survey(tokens: readonly Token[]): void {
  if (runsKept >= MOST_RUNS) forgetRuns();
  let rest: Run | undefined = endOfText;
  let timeAt = Number.POSITIVE_INFINITY;
  for (let at = tokens.length - 1; at >= 0; at--) {
    const token = tokens[at] as Token;
    token.id = knownIdOf(token.key);
    if (token.key === "time" || token.key === "timezone") timeAt = at;
    if (token.id === 0 && timeAt - at > MOST_UNKNOWN_WORDS) {
      token.run = UNKNOWN_WORD;
      rest = undefined;
    } else {
      rest = runOf(token, rest ?? runOf(tokens[at + 1] as Token, endOfText));
      token.run = rest;
    }
  }
}
