import { type Choice, isTimeError, type TimeError } from "@time/instant";
import { isOneSlipFrom } from "@time/instant/internal";
import { candidatesOf } from "../readings/candidates.js";
import { choiceOf, didYouMean } from "../readings/choose.js";
import { refusal, type Scope } from "../readings/scope.js";
import { coreOf } from "../readings/shape.js";
import { CANONICAL, VOCABULARY } from "./lexicon.js";
import { parseTime } from "./parse.js";
import { tokenize } from "./tokens.js";

/** The one word of the grammar that this misspells. A word that is near two, such as "lext", is left alone. */
function mend(word: string): string {
  const joined = /^(last|past|next|this)(.{3,})$/.exec(word);
  if (joined) return `${joined[1]} ${joined[2]}`;
  if (word.length < 3 || VOCABULARY.includes(word) || CANONICAL.has(word)) return word;
  const near = VOCABULARY.filter((known) => known[0] === word[0] && isOneSlipFrom(word, known));
  const stems = new Set(near.map((known) => known.replace(/s$/, "")));
  return stems.size === 1
    ? (near.find((known) => known.endsWith("s") === word.endsWith("s")) ?? near[0] ?? word)
    : word;
}

/** Spellings that differ from the text by a slip of the keys, and so keep its direction, its unit and its size. */
function respellingsOf(text: string): { spellings: string[]; why: string } {
  const capitalM = /(?<=\d) ?M\b/;
  if (capitalM.test(text) && !/now/i.test(text)) {
    const words = (unit: string): string => text.replace(capitalM, unit).replace(/^-?(?=\d+ months$)/, "last ");
    return { spellings: [words(" months"), words("m")], why: "M could mean months or minutes. " };
  }
  const words = tokenize(text).filter(({ key }) => /^[a-z]{3,}$/.test(key));
  const mendOne = (sofar: string, { text: word }: { text: string }): string =>
    sofar.replace(word, mend(word.toLowerCase()));
  return {
    spellings: [...words.map((word) => mendOne(text, word)), words.reduce(mendOne, text)].filter(
      (one) => one.toLowerCase() !== text.toLowerCase(),
    ),
    why: "",
  };
}

/** The choice that a spelling gives, if it is read. Without a clock or a zone, it describes itself. */
export function tryChoice(spelling: string, scope: Scope): Choice[] {
  const when = parseTime(spelling);
  if (!when) return [];
  try {
    const [first, second] = coreOf(when).type === "length" ? [] : candidatesOf(when, scope);
    const isOnly = first && (!second || second.notes.some(({ standing }) => standing === "other"));
    return [{ description: isOnly ? choiceOf(first, scope).description : spelling, spelling }];
  } catch (error) {
    if (!isTimeError(error)) throw error;
    return error.field === scope.field ? [] : [{ description: spelling, spelling }];
  }
}

/** The error for text outside the grammar. `isAccepted` tries each spelling before it is offered. */
export function notUnderstood(
  scope: Scope,
  expected: string,
  examples: string,
  isAccepted: (text: string) => boolean,
): TimeError {
  const { spellings, why } = respellingsOf(scope.typed.trim());
  const choices = [...new Set(spellings)].filter(isAccepted).flatMap((spelling) => tryChoice(spelling, scope));
  return choices.length > 0
    ? refusal(scope, expected, why + didYouMean(choices), choices)
    : refusal(scope, expected, `Write it like ${examples}.`);
}
