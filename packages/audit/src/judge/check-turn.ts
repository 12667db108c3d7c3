import type { Turn, TurnCheck } from "./turn.js";

/** Judges the time arguments of a turn's calls against what the person said. */
export function checkTurn(_turn: Turn): TurnCheck {
  return { verdict: "unchecked", findings: [], arguments: [] };
}
