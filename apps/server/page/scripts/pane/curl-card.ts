import { curlCommand } from "../curl-command.js";
import { find } from "../dom.js";
import { bodyOf } from "../json-text.js";
import type { Call } from "../service.js";
import { needsToken } from "../token.js";

/** Makes a card's copy button work. Answers a function that shows a call's command there, or hides the card. */
export function curlCard(card: HTMLElement) {
  const command = find("pre", card);
  const outcome = find(".copied", card);

  find("button", card).addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(command.textContent);
      outcome.textContent = "Copied";
    } catch {
      // Browsers lend the clipboard only to pages on HTTPS or loopback.
      getSelection()?.selectAllChildren(command);
      outcome.textContent = "Selected: press Ctrl+C or ⌘C";
    }
  });

  return (call: Call | undefined) => {
    card.hidden = !call;
    outcome.textContent = "";
    if (!call) return;
    const url = new URL(call.tool, location.origin + location.pathname);
    command.textContent = curlCommand(url.href, bodyOf(call.request), needsToken());
  };
}
