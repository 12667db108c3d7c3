import { element, fill, find } from "../dom.js";
import type { Fault } from "../request-error.js";
import { onToken } from "../token.js";
import { type Answer, choiceButtons, verdictOf } from "./answer-parts.js";
import { curlCard } from "./curl-card.js";
import { type Example, offerExamples } from "./examples.js";
import { describeFields, showFieldError } from "./field-errors.js";

export interface Pane {
  readonly root: HTMLElement;
  readonly examples: readonly Example[];
  /** What the form holds at first, if anything. */
  readonly opening?: Example | undefined;
  /** What is shown while an answer takes long. */
  readonly waiting: string;
  /** Shows the fields that apply to the form's values. */
  arrange?(): void;
  /** Throws a `Fault` if there is none. */
  answer(signal: AbortSignal): Promise<Answer>;
}

const TYPING_PAUSE_MS = 180;
/** A quicker answer replaces the last one with no flicker between. */
const WAITING_AFTER_MS = 500;

function unanswered(fault: Fault, form: HTMLFormElement): Answer {
  const faulty = showFieldError(form, fault);
  if (faulty && fault.choices?.length) {
    return { tone: "mixed", headline: "Which do you mean?", findings: [choiceButtons(fault.choices, faulty.control)] };
  }
  if (faulty)
    return { tone: "neutral", headline: "No answer yet", explanation: `See the message under “${faulty.label}”.` };
  if (fault.code === "unauthorized") {
    return { tone: "neutral", headline: "Token needed", explanation: "Enter the bearer token at the top of the page." };
  }
  const retry = element("button", { type: "button", onclick: () => form.requestSubmit() }, "Try again");
  return { tone: "mixed", headline: "No answer", explanation: fault.message, findings: [retry] };
}

/** Answers a pane's form as it is typed in. It gives a function that asks for an answer if there is none yet. */
export function startPane({ root, examples, opening, waiting, arrange, answer }: Pane): () => void {
  root.append(find("template#answer").content.cloneNode(true));
  const [form, verdict, findings] = [find("form", root), find(".verdict", root), find(".findings", root)];
  const glance = form.appendChild(element("p", { className: "glance", ariaHidden: "true" }));
  const showCurl = curlCard(find(".curl", root));
  let newest: AbortController | undefined;

  /** Drops the answer that is on its way, so that it can never overwrite a later one. */
  function begin(): AbortSignal {
    newest?.abort();
    newest = new AbortController();
    arrange?.();
    find(".answer", root).classList.add("stale");
    return newest.signal;
  }

  function show(shown: Answer): void {
    // A button that was just pressed is about to go, and the focus would go with it.
    if (findings.contains(document.activeElement)) verdict.focus();
    for (const toned of [verdict, glance]) toned.dataset.tone = shown.tone;
    fill(glance, shown.headline);
    fill(verdict, ...verdictOf(shown));
    fill(findings, ...(shown.findings ?? []));
    showCurl(shown.call);
  }

  async function ask(signal: AbortSignal): Promise<void> {
    if (signal.aborted) return;
    const timer = setTimeout(() => show({ tone: "neutral", headline: waiting }), WAITING_AFTER_MS);
    const outcome = await answer(signal).then(
      (answered) => ({ answered }),
      (fault: Fault) => ({ fault }),
    );
    clearTimeout(timer);
    if (signal.aborted) return;
    if ("answered" in outcome) showFieldError(form);
    show("answered" in outcome ? outcome.answered : unanswered(outcome.fault, form));
    find(".answer", root).classList.remove("stale");
  }

  describeFields(form);
  offerExamples(root, examples, opening);
  form.addEventListener("input", () => setTimeout(ask, TYPING_PAUSE_MS, begin()));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    ask(begin());
  });
  onToken(() => newest && form.requestSubmit());
  return () => newest ?? form.requestSubmit();
}
